#!/usr/bin/env node
import { probe } from "./index.js";
await probe();
