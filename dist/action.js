#!/usr/bin/env node
require("./index.js").action(module.children[0]);
