import { expect, test } from "vitest";
import { parseLaunch } from "../../src/launch/parse.js";
import { inspect } from "../rules/launch/findings.js";

test.each([
  "timeout 60",
  "/usr/bin/timeout -k 5 --signal=INT --foreground 1.5m",
  "cross-env A=1",
  "env -u X --unset=Y",
  "nice -n -5 nohup stdbuf -oL",
  "cmd /c cross-env A=1 timeout 60",
])("behind %s, the rules and the gate see the same package and image", (wrapper) => {
  const [npx, docker] = [`${wrapper} npx -y shelf@1.0.0 x`, `${wrapper} docker --context x run -i shelf:1 x`];
  expect(parseLaunch(npx)).toMatchObject({ kind: "package", name: "shelf", spec: "1.0.0", args: ["x"] });
  expect(inspect(npx).packages).toMatchObject([{ name: "shelf", spec: "1.0.0" }]);
  expect(parseLaunch(docker)).toMatchObject({ kind: "image", image: "shelf:1", args: ["x"] });
  expect(inspect(docker).containers).toMatchObject([{ image: "shelf:1" }]);
});

test.each([
  "env -C other npx shelf",
  "env --chdir=other npx shelf",
  "env -iC other npx shelf",
  "env -P bin npx shelf",
  "env -S npx shelf",
  "./timeout 60 npx shelf",
  "node_modules/.bin/cross-env A=1 npx shelf",
  "timeout 60 ./npx shelf",
  "timeout 60 A=b/c npx shelf",
  "timeout --help 60 npx shelf",
  "timeout 60",
  `cross-env npx shelf "a'b"`,
  "sudo npx shelf",
  "docker -H tcp://other.example run shelf",
  "docker --config=. run shelf",
  "podman --root store run shelf",
  "timeout 60 node s.js",
  "cross-env A=1 node s.js",
  "env -u X node s.js",
])("%s is started as it is written", (line) => {
  expect(parseLaunch(line)).toMatchObject({ kind: "program", program: line.split(" ")[0] });
});

test("a wrapper's variables are set and taken away in order", () => {
  const { env, unset } = parseLaunch("A=1 B=2 env -u A -uB cross-env B=3 npx shelf");
  expect([env, unset]).toEqual([{ B: "3" }, ["A", "B"]]);
});

test("the rules see the options that npm exec takes after the package", () => {
  const line = "npm exec shelf --registry https://npm.example.com";
  expect(parseLaunch(line).registry).toBe("https://npm.example.com");
  expect(inspect(line).addresses).toMatchObject([{ role: "registry" }]);
  expect(() => parseLaunch("npm exec shelf -p other")).toThrow(/-p is not supported/);
});
