#!/usr/bin/env node
import { loadPart } from '../host/code-cache';

loadPart('cli');
