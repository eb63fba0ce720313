#!/usr/bin/env node
require("./index.js").probe(module.children[0]);
