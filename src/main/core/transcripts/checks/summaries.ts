import type { CheckKind } from '../../../../shared/receipts.ts';

/** Each pattern is tried at the start of a line. Words such as "error" in a test's name or log must match none. */
const lines = (...patterns: RegExp[]) => new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})`, 'm');

export type Kind = Exclude<CheckKind, 'general'>;

/** Lines that sum up a run of tests with counts. */
export const TEST_SUMMARY = lines(
  /Tests?:? {1,9}\d+ (?:passed|failed|skipped|todo|total)/, // Jest, Vitest, Pest
  /(?:=+ )?\d+ (?:passed|failed|errors?)\b.* in [\d.]+ ?s/, // pytest
  /\d+ (?:passing|failing|pass|fail|passed|failed|tests? (?:passed|failed))(?: \(.{1,20}\))?$/, // Mocha, Bun, Playwright
  /[#ℹ] (?:pass|fail) {1,2}\d+$/, // node:test, TAP
  /test result: |Summary \[.{1,20}\] \d+ tests? run|(?:ok|FAILED) \| \d+ passed/, // Cargo, nextest, Deno
  /(?:\d+ (?:doctests?|propert(?:y|ies)), ){0,2}\d+ (?:examples?|tests?|runs?|specs?), (?:\d+ assertions, )?\d+ failures?/, // RSpec, ExUnit, Minitest
  /(?:\[\w+\] )?Tests run: \d+|\d+ tests completed, |Executed \d+ tests?, with/, // Maven, Gradle, XCTest
  /(?:Passed|Failed)! +- |Test summary: |Tests: \d+, Assertions|OK \(\d+ tests?|FAILED \((?:failures|errors)=/, // .NET, PHPUnit, unittest
  /(?:(?:Test )?[Rr]esults?: |Total: |Summary: )?\d+(?:\/\d+)? (?:tests? )?passed(?:, \d+ failed|$)/, // Scripts
  /Build Summary: .{1,40}; \d+\/\d+ tests passed/, // Zig
);
export const PASSED_COUNT =
  /(?<![\d/])(\d+)(?:\/\d+)? (?:tests? )?pass|^[#ℹ] pass +(\d+)|\b(?:Passed|succeeded): +(\d+)|^OK \((\d+)/;
export const TOTAL_COUNT = /(?<!\d)(\d+) (?:examples?|tests?|runs?|specs?)\b|Tests(?: run)?: (\d+),/;
export const FAILED_COUNT =
  /(?<!\d)(\d+) (?:tests? )?(?:fail(?:ed|ing|ures?)?|errors?)\b(?!:)|(?:^[#ℹ] fail|\b(?:[Ff]ailed|Failures|Errors):) +(\d+)|(?<!expected )(?:failures|errors)=(\d+)/g;

export const PASSES: Record<Kind, RegExp> = {
  test: lines(
    /ok {1,4}\t?\S+\s+(?:[\d.]+s|\(cached\))|\d+ ok$|Result: PASS|PASS\b|--- PASS|OK(?: \(.*\))?$|DONE \d+ tests in|Test (?:Files|Suites):? +\d+ passed/,
    /\W{0,4}(?:[\d:]+ \+\d+(?: ~\d+)?: )?All (?:\d+ )?(?:tests|specs) passed|100% tests passed|\*\* TEST SUCCEEDED|Test Run Successful/,
    /\W{0,4}Test run with \d+ tests?.{0,30} passed|\[ {2}PASSED {2}\]|Finished running tests in \S+ all tests passed|TOTAL: \d+ SUCCESS|.{0,12}Done\. PASS=\d+ WARN=\d+ ERROR=0|\S+::\S+ PASSED|\.+ +\[100%\]/,
  ),
  build: lines(
    /(?:\[INFO\] )?BUILD SUCCESS|\*\* BUILD SUCCEEDED|0 Error\(s\)|Build (?:succeeded|complete)|Finished .{1,60} target\(s\)|\[100%\] Built target/,
    /.{0,40}(?:[Cc]ompiled successfully|[Bb]uilt in \d|Build success|Successfully built)|\[SUCCESS\] Generated|Total in \d+ ms/,
  ),
  lint: lines(
    /0 issues\.|All checks passed!|\W{0,2}No ESLint warnings|\d+ files? inspected, no offenses|No issues found|Summary: 0 error/,
    /\W{0,2}\d+ problems? \(0 errors|Found \d+ warnings? and 0 errors|Your code has been rated at 10|\d+ chart\(s\) linted, 0 chart|\d+ mods\/funs, found no issues/,
  ),
  types: lines(/Success: no issues found|(?:svelte-check found |Found )?0 errors[,. ]|\[OK\] No errors/),
};

export const FAILURES: Record<Kind, RegExp> = {
  test: lines(
    /(?:\d+ |Result: )?FAIL(?:\s|$|:)|--- FAIL|FAILED \S+(?:::|\.py)|ERROR \S+\.py|\S+::\S+ FAILED|not ok \d|FAILURES!|\*\* TEST FAILED|Test Run Failed/,
    /Test (?:Files|Suites):? +\d+ failed|\[ {2}FAILED {2}\]|The following tests FAILED|.{0,30}Some tests failed|test \S+ \.\.\. FAILED/,
    /error: test (?:run )?failed|Failed examples:|=+ (?:FAILURES|ERRORS) =|Errors {2}\d+ error|Finished running tests in \S+ with \d+ failed/,
  ),
  build: lines(
    /(?:\[\w+\] )?BUILD FAIL|\*\* BUILD FAILED|\W{0,3}Build (?:FAILED|failed|error)|Failed to compile|error during build|ninja: build stopped/,
  ),
  lint: lines(
    /\W{0,2}\d+ problems? \([1-9]|[1-9]\d* issues?[:.]|\d+ files? inspected, ([1-9]\d*) offenses?\b(?! detected, \1 offenses? corrected)|Summary: [1-9]\d* error|\d+:\d+ +error /,
    /Found \d+ errors?\.$|Found \d+ warnings? and [1-9]|\S+ error MD\d/,
  ),
  types: lines(
    /.{0,200}error TS\d|Found [1-9]\d* errors? in |[1-9]\d* errors?, \d+ warnings?|Type error: |svelte-check found [1-9]/,
  ),
};

/** A task runner's or a hook manager's word that what it ran failed. */
export const RUNNER_FAILED = lines(
  /g?make(?:\[\d+\])?: \*\*\*|npm (?:ERR!|error) |ELIFECYCLE|ERR_PNPM|error Command failed|error: (?:script|[Rr]ecipe) |task: Failed|rake aborted|\W{0,3}NX +.{1,100} failed/,
  /.{0,40}ERROR +(?:task|run) failed|husky - .{1,40} (?:failed|exited)|(?:\[\w+\] )?BUILD FAIL|Script .{1,200} returned with error|nox > .{1,80}(?:: failed|failed\.)|\S+: FAIL code/,
);

/** Trouble of any tool's. It tells against a check only where nothing says that the check passed. */
export const FAULT = lines(
  /\W{0,3}(?:error|Error|ERROR|FAILED|fatal error|panic|Traceback)\b|\w+(?:Error|Exception)\b|e: |[✗✘✖×❌]|Found [1-9]\d* errors?|Segmentation fault/,
);
/** A compiler's or a linter's finding in a file. */
export const DIAGNOSTIC = lines(
  /(?:vet\S{0,4}: )?\S+\.go:\d+:\d+: |\S+[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(?:fatal )?(?:error|[A-Z]{1,3}\d{3})|--> \S+\.py/,
  /[1-9]\d* [Ee]rror|In \S+ line \d+:|error\[E\d+\]|error: could not compile/,
);
/** Too loose to show a failure, but enough that silence is not claimed. */
export const FAULT_MENTIONED =
  /(?<![\w/.-]|\b(?:0|no) )(?:errors?|fail(?:s|ed|ing|ures?)?|cannot|unable|denied|killed)(?![\w/-]|\.\w)/i;
/** What a search for faults has found, in whatever shape the rest of the pipe leaves it. */
export const FAULT_SELECTED = /[a-z](?:Error|Exception)\b|\bFAIL(?:ED)?\b/;
export const FAILED_TARGET = /^g?make: \*\*\* \[(?:[^\]\n]{1,200}: )?([\w.-]{1,80})\]/m;
export const RUNNER_PASSED = lines(
  /Tasks: +(\d+) successful, \1 total|\W{0,3}NX +Successfully ran|\W{0,3}Done in [\d.]+s\.$|congratulations :\)/,
);
export const TIMED_OUT = /^(?:Command timed out|Exit code (?:124|137|143)$)/m;

export const NEVER_STARTED =
  /command not found|: not found$|is not recognized as|Missing script|No rule to make target|No module named '?(?:pytest|mypy|ruff)|Command "\S+" not found|cd:.{0,200}[Nn]o such file/m;
export const NO_TESTS = /^(?:=+ )?no tests ran|^No tests? (?:files )?found|^Ran 0 tests|^0 examples|^[#ℹ] tests 0$/m;

/** How a script or a hook names a step: `> tsc`, `[lint] $ …`, `ruff....Passed`, `✔ eslint`, "Running tests". */
export const STEP_NAMED =
  /^(?:[>$+✔✓√❯]|\[(?:STARTED|COMPLETED|SUCCESS)\]|\W{0,4}Running |\[[\w:-]+\] \$|.{1,60}\.{5,} ?(?:Passed$|PASS|\[?OK)).*/gm;
export const KIND_NAMED: Record<Kind, RegExp> = {
  test: /(?<![\w./-])(?:tests?|vitest|jest|pytest|rspec)(?![\w./])/i,
  build: /(?<![\w./-])build(?![\w./])/i,
  lint: /lint(?!-staged)|\b(?:ruff|biome|clippy|flake8|rubocop|vet|pint|phpcs)\b/i,
  types: /\b(?:tsc|tsgo|mypy|pyright|phpstan|svelte-check|type-? ?check\w*|validity of types)\b/i,
};

/** The states of jobs, as `gh` and `glab` print them in tables, lists and JSON. */
export const CI = {
  failed:
    /(?:\t|^\d+ )(?:fail|failure)(?:\t|$)|^X |"(?:conclusion|state|bucket)": ?"fail|completed with 'failure'|^failure$|^Pipeline state: failed|\b[1-9]\d* failing/im,
  pending:
    /\tpending\t|^\d+ pending$|^(?:in_progress|queued)\b|^\* |"(?:status|state|bucket)": ?"(?:in_progress|queued|pending)/im,
  passed:
    /(?:\t|^\d+ )(?:pass|success)(?:\t|$)|^✓ |"(?:conclusion|state|bucket)": ?"(?:success|pass)|completed with 'success'|^(?:Pipeline state: )?success$|All checks were successful/im,
};
