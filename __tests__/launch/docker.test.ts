import { expect, test } from "vitest";
import { parseDockerRun, parseImage } from "../../src/launch/docker.js";
import { splitWords } from "../../src/launch/words.js";

const parse = (line) => parseDockerRun(splitWords(line), {});

test("options end at the image, and are named in their long form", () => {
  const launch = parse("podman container run -ie TOKEN -eA=b=c --net=host --entrypoint sh shelf:1 -v x");
  expect(launch).toMatchObject({ engine: "podman", image: "shelf:1", args: ["-v", "x"], entrypoint: "sh" });
  expect([launch.env, launch.forwarded, launch.mounts]).toEqual([{ A: "b=c" }, ["TOKEN"], []]);
  expect(launch.options).toContainEqual({ name: "--network", value: "host" });
});

test.each([
  ["-v /a:/b:ro,z", { source: "/a", target: "/b", readOnly: true }],
  ["-v 'C:\\data:/b'", { source: "C:\\data", target: "/b", readOnly: false }],
  ["-v /b", { target: "/b", readOnly: false }],
  ["--mount type=bind,src=/a,dst=/b,ro", { source: "/a", target: "/b", readOnly: true }],
  ["--tmpfs /b:size=1m", { target: "/b", readOnly: false }],
])("%s is a mount", (option, mount) => expect(parse(`docker run ${option} shelf`).mounts).toEqual([mount]));

test.each(["--novel x shelf", "-i", "-e", "oci:layout", "-- --privileged"])("docker run %s is refused", (rest) =>
  expect(() => parse(`docker run ${rest}`)).toThrow(/option|image/),
);

test("another subcommand is not an image launch", () => expect(parse("docker exec -i shelf node")).toBeUndefined());

test("a registry's port is not a tag", () => {
  expect(parseImage("localhost:5000/a/b")).toEqual({ name: "localhost:5000/a/b" });
  expect(parseImage("localhost:5000/a/b:2")).toEqual({ name: "localhost:5000/a/b", tag: "2" });
});
