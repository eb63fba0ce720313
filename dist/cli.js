#!/usr/bin/env node
require("./index.js").cli(module.children[0]);
