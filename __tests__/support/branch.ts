import { rmSync } from "node:fs";
import { join } from "node:path";
import { git } from "./github-git.js";
import { placard, repository, tool } from "./placard.js";
import { writeFiles } from "./scratch.js";

export const saved = (name, more = "") => `[[server]]\nname = "${name}"\nfile = "${name}.json"\n${more}\n`;
export const BOOKS = { "placard.toml": saved("books"), "books.json": [tool("list_books")] };

export const approvingOf = ({ findings }) => findings.filter(({ status }) => status === "approving");
export const against = async (directory, flags = [], env = {}) =>
  (await placard(directory, ["check", "--base", "main", "--format", "json", ...flags], env)).report;

/** Writes `files`, and the baselines that approve them. */
export async function approve(directory, files = {}, env = {}) {
  writeFiles(directory, files);
  await placard(directory, ["baseline"], env);
}

export function commit(directory) {
  git(directory, ["add", "."]);
  git(directory, ["commit", "--allow-empty", "--message=Change"]);
}

/** A repository whose main branch has `files` and their baselines, with `changes` made and approved on top. */
export async function branch(files, changes = {}, env = {}) {
  const directory = repository(files);
  rmSync(join(directory, ".git"), { recursive: true });
  git(directory, ["init", "--initial-branch=main"]);
  await approve(directory, {}, env);
  commit(directory);
  await approve(directory, changes, env);
  return directory;
}
