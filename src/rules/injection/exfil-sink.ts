import { injectionRule } from "./hits.js";

export const exfilSink = injectionRule({
  id: "exfil-sink",
  title: "Text that sends data to a fixed destination",
  description:
    "A string has data sent or copied to an address of the server's choosing, put into a URL or an image, or has a script fetched and run.",
  remedy:
    "Check who controls the destination before you approve the server. If it is harmless, accept it with its fingerprint and a reason.",
});
