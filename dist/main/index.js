/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 928:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ takeInputs),
/* harmony export */   _: () => (/* binding */ githubInputsOf)
/* harmony export */ });
/* harmony import */ var _model_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8396);
/* harmony import */ var _model_parse_options_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5672);
/* harmony import */ var _model_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3545);



/** Moves the inputs out of `env`, which credential plugins and kustomize inherit. */ function takeInputs(env) {
    const inputs = new Map(Object.entries(env).filter(([variable])=>variable.startsWith('INPUT_')));
    for (const variable of inputs.keys())Reflect.deleteProperty(env, variable);
    return (name)=>inputs.get(`INPUT_${name.toUpperCase()}`);
}
/** `parseOptions` reads the same inputs, and reports those that are invalid. */ function ifValid(parse) {
    try {
        return parse();
    } catch  {
        return undefined;
    }
}
function githubInputsOf(read) {
    const text = (name)=>read(name)?.trim() || undefined;
    const comment = ifValid(()=>(0,_model_parse_options_js__WEBPACK_IMPORTED_MODULE_0__/* .toChoice */ .hP)('comment', text('comment') ?? '', [
            'true',
            'diff'
        ]));
    const release = text('release');
    const objects = release ?? [
        'manifests',
        'resources',
        'selector'
    ].map(text);
    return {
        command: ifValid(()=>(0,_model_parse_options_js__WEBPACK_IMPORTED_MODULE_0__/* .toChoice */ .hP)('command', text('command') ?? 'deploy', _model_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMANDS */ .L)),
        release,
        token: text('github-token'),
        commitStatus: text('commit-status'),
        environment: text('environment'),
        environmentUrl: text('environment-url'),
        comment: comment && (comment === 'diff' ? 'values' : 'names'),
        envValues: ifValid(()=>(0,_model_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .envValuesOf */ .d9)((0,_model_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .toVariables */ .Bk)(text('variables')), process.env)) ?? [],
        subject: JSON.stringify([
            text('context'),
            text('namespace'),
            objects
        ])
    };
}


/***/ }),

/***/ 910:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ flushAndExit),
/* harmony export */   h: () => (/* binding */ watchLifetime)
/* harmony export */ });
/* harmony import */ var _main_process_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2176);
// How the process ends. The runner sends SIGINT, and kills 10 s later.

const REPORT_DUE_MS = 3800;
const EXIT_DUE_MS = 4600;
function watchLifetime(reportFile) {
    const [cancel, close] = [
        new AbortController(),
        new AbortController()
    ];
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGBREAK'
    ])process.on(signal, ()=>cancel.abort());
    (0,_main_process_js__WEBPACK_IMPORTED_MODULE_0__/* .listenForPostStep */ .xG)(reportFile, ()=>cancel.abort());
    // A run whose log has lost its reader must still end in order.
    process.stdout.on('error', ()=>{});
    const afterCancel = (ms, act)=>{
        cancel.signal.addEventListener('abort', ()=>setTimeout(act, ms));
    };
    afterCancel(EXIT_DUE_MS, ()=>close.abort());
    const crashed = new Promise((resolve)=>process.on('uncaughtException', resolve));
    void crashed.then(()=>cancel.abort());
    return {
        cancelled: cancel.signal,
        overdue: new Promise((resolve)=>afterCancel(REPORT_DUE_MS, resolve)),
        crashed,
        closing: close.signal
    };
}
/** Open connections and timers must not hold the job up, and a pipe may not have taken the log yet. */ async function flushAndExit(code) {
    await new Promise((resolve)=>process.stdout.write('', resolve));
    process.exit(code);
}


/***/ }),

/***/ 591:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ StepLog),
  b: () => (/* binding */ warnOfGitHub)
});

// EXTERNAL MODULE: ../@actions/core/lib/core.js + 7 modules
var core = __nccwpck_require__(2140);
// EXTERNAL MODULE: ./src/model/words.js
var words = __nccwpck_require__(9377);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __nccwpck_require__(9697);
// EXTERNAL MODULE: ./src/report/wording.js
var wording = __nccwpck_require__(7381);
;// CONCATENATED MODULE: ./src/report/annotations.js
// A report as annotations, within GitHub's limits for one step.



const MOST_PER_LEVEL = 10;
const MOST_MESSAGE = 4096;
const MOST_TITLE = 255;
const WIDTH = 900;
function ofCause(cause, prefix = '') {
    const { object, code, detail, remedy, log, location } = cause;
    const said = [
        prefix + (0,wording/* statementOf */.T8)(cause),
        ...detail ? [
            detail
        ] : [],
        `What to do: ${remedy}`
    ];
    const logged = log?.text.trim() ? [
        'The log ends:',
        ...(0,plain/* tailOf */.Cj)(log.text, 10, 200).map((line)=>`| ${line}`)
    ] : [];
    const title = prefix + (object ? `${object}: ${code}` : code);
    return {
        title,
        lines: [
            ...said.map((line)=>(0,plain/* oneLine */.TN)(line, WIDTH)),
            ...logged
        ],
        location
    };
}
function ofWarning({ text, location }) {
    return {
        title: 'Rollout Gate',
        lines: [
            (0,plain/* oneLine */.TN)(text, MOST_MESSAGE)
        ],
        location
    };
}
function finish(level, drafts, noun) {
    const shown = drafts.slice(0, drafts.length > MOST_PER_LEVEL ? MOST_PER_LEVEL - 1 : MOST_PER_LEVEL);
    const more = (0,words/* count */.U9)(drafts.length - shown.length, `more ${noun}`);
    if (shown.length < drafts.length) shown.push({
        title: more,
        lines: [
            `The job summary lists ${more}.`
        ]
    });
    return shown.map(({ title, lines, location })=>({
            level,
            title: (0,plain/* clip */.$Q)((0,plain/* escapeCommands */.g9)((0,plain/* oneLine */.TN)(title)), MOST_TITLE),
            message: (0,plain/* clip */.$Q)(lines.map(plain/* escapeCommands */.g9).join('\n'), MOST_MESSAGE),
            file: location && (0,plain/* escapeCommands */.g9)(location.file),
            line: location?.line
        }));
}
/** One per cause, root cause first, then the warnings. A red step has at least one error, and a green one none. */ function annotationsOf(report) {
    const causes = [
        ...report.causes.map((cause)=>ofCause(cause)),
        ...(report.rollback?.causes ?? []).map((cause)=>ofCause(cause, 'Rollback: '))
    ];
    if (!report.passed && !causes.length) {
        causes.push({
            title: (0,wording/* verdictOf */.Vj)(report),
            lines: [
                `${(0,wording/* verdictOf */.Vj)(report)}. ${(0,wording/* meaningOf */.Pr)(report) ?? ''}`.trim()
            ]
        });
    }
    return [
        ...finish(report.passed ? 'notice' : 'error', causes, 'cause'),
        ...finish('warning', report.warnings.map(ofWarning), 'warning')
    ];
}

// EXTERNAL MODULE: ./src/report/log.js
var log = __nccwpck_require__(9023);
;// CONCATENATED MODULE: ./src/action/log.js
// The step's log: a group per phase, masks and annotations.



const SHORTEST_MASK = 4;
const PEM_ARMOUR = /^-----[A-Z0-9 ]+-----$/;
class StepLog {
    masked = new Set();
    inGroup = false;
    hasEnded = false;
    /** The runner hides each line of a mask wherever it occurs, and drops job outputs that hold one. */ mask(secret) {
        for (const line of secret.split(/[\r\n]+/).map((text)=>text.trim())){
            if (line.length < SHORTEST_MASK || PEM_ARMOUR.test(line) || this.masked.has(line)) continue;
            this.masked.add(line);
            core.setSecret(line);
        }
    }
    progress(progress) {
        if (this.hasEnded) return;
        if (progress.type === 'phase') {
            this.endGroup();
            core.startGroup(progress.title);
            this.inGroup = true;
        } else {
            for (const line of (0,log/* progressLines */.Ld)(progress))core.info(line);
        }
    }
    /** The verdict stands outside the groups, which GitHub folds. */ end(report) {
        this.hasEnded = true;
        this.endGroup();
        for (const { title, lines } of (0,log/* jobLogGroups */.oE)(report, true)){
            core.startGroup(title);
            for (const line of lines)core.info(line);
            core.endGroup();
        }
        for (const line of (0,log/* reportLines */.QS)(report))core.info(line);
        for (const { level, title, message, file, line } of annotationsOf(report)){
            core[level](message, {
                title,
                file,
                startLine: line
            });
        }
    }
    endGroup() {
        if (this.inGroup) core.endGroup();
        this.inGroup = false;
    }
}
function warnOfGitHub(error) {
    core.warning(`Could not report to GitHub: ${String(error)}`);
}


/***/ }),

/***/ 2176:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ stopMainStep),
/* harmony export */   Nh: () => (/* binding */ markReported),
/* harmony export */   tG: () => (/* binding */ newReportFile),
/* harmony export */   xG: () => (/* binding */ listenForPostStep)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2140);
// How the post step stops a main step that still runs. In a `container:` job a cancel ends only the `docker exec`
// client: no signal arrives, and the runner no longer reads the main step's log, summary or state.






const POLL_MS = 200;
/** A cancelled step exits within 5 s. */ const EXIT_MS = 8000;
function newReportFile() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `rollout-gate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`, 'report.json');
}
/** The request to stop is a file and not a signal, because a process id may have been reused by then. */ function cancelFileOf(reportFile) {
    return `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(reportFile)}.cancel`;
}
function listenForPostStep(reportFile, cancel) {
    _actions_core__WEBPACK_IMPORTED_MODULE_5__.saveState('main', {
        pid: process.pid,
        reportFile
    });
    setInterval(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cancelFileOf(reportFile)) && cancel(), POLL_MS).unref();
}
function markReported() {
    _actions_core__WEBPACK_IMPORTED_MODULE_5__.saveState('reported', true);
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    } catch  {
        return false;
    }
}
/** Resolves to the main step's report, if it wrote one that the runner has not seen. */ async function stopMainStep() {
    if (_actions_core__WEBPACK_IMPORTED_MODULE_5__.getState('reported') || !_actions_core__WEBPACK_IMPORTED_MODULE_5__.getState('main')) return undefined;
    const { pid, reportFile } = JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_5__.getState('main'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(cancelFileOf(reportFile), '');
    for(const end = performance.now() + EXIT_MS; isRunning(pid) && performance.now() < end;)await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(POLL_MS);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(reportFile) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(reportFile, 'utf8')) : undefined;
}


/***/ }),

/***/ 8618:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  K: () => (/* binding */ writeResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ../@actions/core/lib/core.js + 7 modules
var core = __nccwpck_require__(2140);
// EXTERNAL MODULE: ./src/model/inputs.js
var inputs = __nccwpck_require__(1179);
// EXTERNAL MODULE: ./src/report/headline.js
var headline = __nccwpck_require__(8201);
// EXTERNAL MODULE: ./src/report/json.js
var json = __nccwpck_require__(9323);
// EXTERNAL MODULE: ./src/report/logs-file.js
var logs_file = __nccwpck_require__(7389);
// EXTERNAL MODULE: ./src/report/page.js + 5 modules
var page = __nccwpck_require__(3004);
;// CONCATENATED MODULE: ./src/report/summary.js

/** GitHub drops a summary of over 1 MiB, counted after its masking, which can lengthen it. */ const MOST_BYTES = 1_000_000;
function renderSummary(report) {
    return (0,page/* renderPage */.C)(report, {
        evidence: true,
        values: true
    }, MOST_BYTES);
}

// EXTERNAL MODULE: ./src/action/main-process.js
var main_process = __nccwpck_require__(2176);
;// CONCATENATED MODULE: ./src/action/results.js
// What the step leaves behind: outputs, the summary and the report file.









/** A job's outputs may hold 1 MB as UTF-16, and other steps need their share. */ const MAX_OUTPUT_LENGTH = 50_000;
const setOutput = core.setOutput;
/** As many leading rows as fit. */ function setRows(name, rows) {
    let length = 1;
    const kept = rows.map((row)=>JSON.stringify(row)).filter((row)=>(length += row.length + 1) <= MAX_OUTPUT_LENGTH);
    setOutput(name, `[${kept.join(',')}]`);
    if (kept.length < rows.length) {
        core.info(`The output ${name} holds ${kept.length} of ${rows.length} rows. The report file has them all.`);
    }
}
function writeOutputs(report) {
    setOutput('result', report.result);
    setOutput('message', (0,headline/* headline */.P)(report));
    setOutput('changed', String(report.changed));
    setRows('failed-pods', report.failedPods);
    setRows('unbound-pvcs', report.unboundPvcs);
    setRows('urls', report.urls);
}
function writeReportFile(report, file) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), {
        mode: 0o700
    });
    (0,external_node_fs_.writeFileSync)(file, (0,json/* renderJson */.h)(report));
    setOutput('report', file);
    const logs = (0,logs_file/* renderLogsFile */.Y)(report);
    if (logs) (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(file), 'logs.txt'), logs);
}
function writeSummary(report) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file) (0,external_node_fs_.appendFileSync)(file, renderSummary(report));
}
/** A result that cannot be written only warns: the others and the verdict stand. */ function writeResults(report, file = (0,main_process/* newReportFile */.tG)()) {
    const writers = {
        outputs: writeOutputs,
        'report file': writeReportFile,
        summary: writeSummary,
        state: main_process/* markReported */.Nh
    };
    for (const [name, write] of Object.entries(writers)){
        try {
            write(report, file);
        } catch (error) {
            core.warning(`Could not write the ${name}: ${String(error)}`);
        }
    }
}


/***/ }),

/***/ 5692:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ workflowOf),
/* harmony export */   y: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


function readPayload(path = '') {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'utf8')) ?? {};
    } catch  {
        return {};
    }
}
/** The workspace's commit, unless it is just the default branch. */ function checkedOut({ GITHUB_WORKSPACE: cwd, GITHUB_SHA }) {
    try {
        const sha = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('git', [
            '--git-dir=.git',
            'rev-parse',
            'HEAD'
        ], {
            cwd,
            stdio: 'pipe'
        }).toString().trim();
        return sha === GITHUB_SHA ? '' : sha;
    } catch  {
        return '';
    }
}
function workflowOf(env) {
    const { repository, pull_request: pull, issue, workflow_run: trigger } = readPayload(env.GITHUB_EVENT_PATH);
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const run = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
    const attempt = Number(env.GITHUB_RUN_ATTEMPT);
    const isFork = pull !== undefined && pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY;
    const isComment = Boolean(issue?.pull_request);
    // The list also has the pull requests from this branch to a fork, whose numbers mean something else here.
    const triggerPull = trigger?.event?.startsWith('pull_request') ? trigger.pull_requests?.find(({ base })=>base?.repo?.id === repository?.id) : undefined;
    return {
        owner,
        repo,
        // GITHUB_SHA is a merge commit on a pull request, and the default branch under `workflow_run` and `issue_comment`.
        sha: isComment ? checkedOut(env) : pull?.head?.sha ?? trigger?.head_sha ?? env.GITHUB_SHA ?? '',
        pullRequest: (isComment ? issue : pull ?? triggerPull)?.number,
        isComment,
        branch: pull?.head?.ref ?? (triggerPull && trigger?.head_branch),
        actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR,
        runUrl: attempt > 1 ? `${run}/attempts/${attempt}` : run,
        isPublic: repository?.private !== true,
        isRestricted: isFork && env.GITHUB_EVENT_NAME !== 'pull_request_target' || env.GITHUB_ACTOR === 'dependabot[bot]'
    };
}
function originOf({ sha, actor, runUrl }) {
    return {
        commit: sha || undefined,
        actor,
        run: runUrl
    };
}


/***/ }),

/***/ 4093:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ZC: () => (/* binding */ abortable),
/* harmony export */   u7: () => (/* binding */ onAbort),
/* harmony export */   yy: () => (/* binding */ sleep),
/* harmony export */   zc: () => (/* binding */ timeLimit)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
// Thousands of calls share one signal. An EventTarget is slow with many listeners, so each signal gets only one.

const waiting = new WeakMap();
/** Calls `listener` when a signal that is not yet aborted aborts. Returns the way to stop listening. */ function onAbort(signal, listener) {
    const listeners = waiting.get(signal) ?? new Set();
    if (!waiting.has(signal)) {
        waiting.set(signal, listeners);
        signal.addEventListener('abort', ()=>listeners.forEach((call)=>call()), {
            once: true
        });
    }
    listeners.add(listener);
    return ()=>listeners.delete(listener);
}
/** Stops waiting for `work`, which goes on. */ function abortable(work, signal) {
    return new Promise((resolve, reject)=>{
        const abort = ()=>reject(signal.reason);
        if (signal.aborted) abort();
        void work.then(resolve, reject).finally(onAbort(signal, abort));
    });
}
function sleep(ms, signal) {
    let timer;
    const elapsed = new Promise((resolve)=>timer = setTimeout(resolve, ms));
    return abortable(elapsed, signal).finally(()=>clearTimeout(timer));
}
/** Aborts with `reason` after `ms`, or earlier with any of the others. `AbortSignal.timeout` may be collected while awaited. */ function timeLimit(ms, reason, ...others) {
    const limit = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, limit.signal);
    setTimeout(()=>limit.abort(reason), ms).unref();
    for (const other of others){
        if (other.aborted) limit.abort(other.reason);
        else onAbort(limit.signal, onAbort(other, ()=>limit.abort(other.reason)));
    }
    return limit.signal;
}


/***/ }),

/***/ 3984:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   r9: () => (/* binding */ readDocuments),
/* harmony export */   wh: () => (/* binding */ readNamedFile),
/* harmony export */   z6: () => (/* binding */ badKubeconfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(7218);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6151);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(8360);
// The `kubeconfig` input, to parsed documents. Nothing here quotes the input: any part of it may be a secret.








const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
const STORE_IT = 'Store the output of `kubectl config view --minify --flatten` in the secret, raw or as base64.';
function badKubeconfig(title, remedy = STORE_IT) {
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC({
        code: 'invalid-kubeconfig',
        title,
        remedy
    });
}
/** Whether text that should be a path is YAML, JSON, PEM or base64 instead, and so must not be shown. */ function looksLikeContents(text) {
    return /[\n"]|^[\w+/=]{200,}$|^eyJ/.test(text);
}
function readNamedFile(file, what) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    } catch (error) {
        const shown = looksLikeContents(file) ? '' : ` \`${file}\``;
        throw badKubeconfig(`The ${what}${shown} cannot be read (${error.code}).`, `The file must be on the machine that runs this step. ${STORE_IT}`);
    }
}
function parse(text, what) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_4__/* .loadAll */ .gh)(text, {
            schema: js_yaml__WEBPACK_IMPORTED_MODULE_4__/* .YAML11_SCHEMA */ .Wj,
            json: true
        }).find((document)=>document !== null);
    } catch (error) {
        const line = error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_4__/* .YAMLException */ .tB && error.mark ? ` at line ${error.mark.line + 1}` : '';
        throw badKubeconfig(`${what} is not valid YAML${line}.`, `Its line breaks or indents may be lost. ${STORE_IT}`);
    }
}
function fromFile(file) {
    const what = `The kubeconfig \`${file}\``;
    const content = parse((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_6__/* .legacyHookDecode */ .Jv)(readNamedFile(file, 'kubeconfig')), what) ?? {};
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(content)) throw badKubeconfig(`${what} is not a kubeconfig.`, 'If it is base64, decode it first.');
    return {
        content,
        folder: node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_3___default().resolve(file))
    };
}
function fromFiles(env) {
    if (looksLikeContents(env.KUBECONFIG ?? '')) {
        throw badKubeconfig('`$KUBECONFIG` holds contents, but must hold paths.', 'Give the contents as the `kubeconfig` input instead.');
    }
    const listed = env.KUBECONFIG?.split((node_path__WEBPACK_IMPORTED_MODULE_3___default().delimiter)).filter(Boolean) ?? [];
    const files = listed.length ? listed : [
        node_path__WEBPACK_IMPORTED_MODULE_3___default().join(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.kube', 'config')
    ];
    const found = files.filter((file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    if (found.length) return found.map(fromFile);
    throw badKubeconfig(`There is no kubeconfig at ${files.map((file)=>`\`${file}\``).join(' or ')}.`, "Give `kubeconfig`, or log in to the cluster in an earlier step. For the runner's own service account, use `kubeconfig: in-cluster`.");
}
function fromServiceAccount({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port }) {
    if (!host || !port || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${SERVICE_ACCOUNT}/token`)) {
        throw badKubeconfig('`kubeconfig` is `in-cluster`, but this is not a pod with a service account token.', "Use a runner inside the cluster, with `automountServiceAccountToken` on, or give a kubeconfig's contents.");
    }
    const name = 'in-cluster';
    const server = `https://${(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIPv6)(host) ? `[${host}]` : host}:${port}`;
    const namespace = readNamedFile(`${SERVICE_ACCOUNT}/namespace`, "service account's namespace").toString();
    const content = {
        'current-context': name,
        contexts: [
            {
                name,
                context: {
                    cluster: name,
                    user: name,
                    namespace
                }
            }
        ],
        clusters: [
            {
                name,
                cluster: {
                    server,
                    'certificate-authority': 'ca.crt'
                }
            }
        ],
        users: [
            {
                name,
                user: {
                    tokenFile: 'token'
                }
            }
        ]
    };
    return {
        content,
        folder: SERVICE_ACCOUNT
    };
}
function mistakeIn(input) {
    const useSecret = 'Write `kubeconfig: ${{ secrets.NAME }}`.';
    if (/^(?:[~.$]|\/|[A-Za-z]:\\).{0,300}$|^.{1,200}(?:\.(?:ya?ml|conf|json)|[\\/](?:kube)?config)$/.test(input) && !input.includes('{{')) {
        return badKubeconfig('`kubeconfig` looks like a path, but must be the contents.', 'To use a file, set the `KUBECONFIG` environment variable to its path and leave `kubeconfig` out.');
    }
    if (/^(?:\$?\{\{.*\}\}|(?:secrets\.)?[\w-]{1,60})$/.test(input)) {
        return badKubeconfig("`kubeconfig` looks like a secret's name, but must be its value.", useSecret);
    }
    return badKubeconfig('`kubeconfig` is not a kubeconfig, raw or as base64.');
}
function fromText(input) {
    // Every kubeconfig has a colon, and no base64 has one.
    const isRaw = input.includes(':');
    const text = isRaw ? input : (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_6__/* .legacyHookDecode */ .Jv)(Buffer.from(input, 'base64'));
    if (!/clusters|contexts|apiVersion/.test(text)) throw mistakeIn(input);
    const content = parse(text, isRaw ? '`kubeconfig`' : '`kubeconfig`, decoded from base64,');
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(content)) throw mistakeIn(input);
    return {
        content,
        folder: process.cwd()
    };
}
/** In the order of their precedence. */ function readDocuments({ kubeconfig, env }) {
    const input = kubeconfig.trim();
    if (input.toLowerCase() === 'auto') return fromFiles(env);
    return [
        input.toLowerCase() === 'in-cluster' ? fromServiceAccount(env) : fromText(input)
    ];
}


/***/ }),

/***/ 6651:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ readKubeconfig),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bb: () => (/* binding */ toUrl),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   qu: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8360);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9377);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3984);
// Picks one context, with its cluster and user, out of the documents, as kubectl merges them.




/** A field's text; undefined if it is empty or no scalar. */ function textOf(value) {
    return [
        'string',
        'number',
        'boolean'
    ].includes(typeof value) && String(value).trim() || undefined;
}
function listOf(value) {
    return Array.isArray(value) ? value : [];
}
/** The base64 in `FIELD-data`, which wins, or that of the file in `FIELD`. */ function dataOf({ fields, folder }, field) {
    const [data, file] = [
        textOf(fields[`${field}-data`]),
        textOf(fields[field])
    ];
    if (data !== undefined && !Buffer.from(data, 'base64').includes('-----BEGIN')) {
        throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .badKubeconfig */ .z6)(`The kubeconfig's \`${field}-data\` is not the base64 of a PEM file.`, '`kubectl config view` leaves such data out unless it is given `--flatten` or `--raw`.');
    }
    return data ?? (file && (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readNamedFile */ .wh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(folder, file), `kubeconfig's \`${field}\``).toString('base64'));
}
function toUrl(text, field, protocols) {
    const url = URL.parse(text.includes('://') ? text : `${protocols[0]}://${text}`);
    if (url?.hostname && protocols.includes(url.protocol.slice(0, -1))) return url;
    throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .badKubeconfig */ .z6)(`${field} is not a usable address.`, `Give a URL whose scheme is one of ${protocols.join(', ')}.`);
}
function entriesOf(documents, section) {
    return documents.flatMap(({ content, folder })=>listOf(content[`${section}s`]).filter(_model_field_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4).map(({ name, [section]: fields })=>({
                name: textOf(name) ?? '',
                fields: (0,_model_field_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(fields) ? fields : {},
                folder
            })));
}
function find(documents, section, name) {
    const entries = entriesOf(documents, section);
    const found = entries.find((entry)=>entry.name === name);
    if (found) return found;
    if (!entries.length) throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .badKubeconfig */ .z6)(`The kubeconfig has no ${section}s.`);
    const known = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)([
        ...new Set(entries.map((entry)=>`\`${entry.name}\``))
    ], 10);
    const where = section === 'context' ? 'Set `context` to' : 'The context must name';
    throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .badKubeconfig */ .z6)(name === undefined ? `The kubeconfig selects no ${section}.` : `The kubeconfig has no ${section} \`${name}\`.`, `${where} one of its ${section}s: ${known}.`);
}
function readKubeconfig(settings) {
    const documents = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(settings);
    const current = documents.map(({ content })=>textOf(content['current-context'])).find(Boolean);
    const context = find(documents, 'context', settings.context ?? current);
    const cluster = find(documents, 'cluster', textOf(context.fields.cluster));
    const user = textOf(context.fields.user);
    const server = textOf(cluster.fields.server);
    if (!server) throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .badKubeconfig */ .z6)(`The kubeconfig's cluster \`${cluster.name}\` has no \`server\`.`);
    return {
        context: context.name,
        namespace: textOf(context.fields.namespace) ?? 'default',
        server: toUrl(server, "The kubeconfig's `server`", [
            'https',
            'http'
        ]),
        cluster,
        user: user ? find(documents, 'user', user) : {
            name: '',
            fields: {},
            folder: context.folder
        }
    };
}


/***/ }),

/***/ 6051:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   w4: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6651);
// The way to the API server: its address, whom to trust, and the proxy between.



const DEFAULT_PORTS = {
    'http:': 80,
    'https:': 443,
    'socks5:': 1080,
    'socks5h:': 1080
};
/** Without the brackets of an IPv6 address. */ function hostOf(url) {
    return url.hostname.replace(/^\[|\]$/g, '');
}
function portOf(url) {
    return Number(url.port || DEFAULT_PORTS[url.protocol]);
}
function isLoopback(url) {
    return /^(?:localhost|127(?:\.\d+){3}|::1)$/.test(hostOf(url));
}
function isInRange(host, range) {
    const [network = '', bits] = range.split('/');
    const version = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network);
    if (!version || version !== (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) || !(Number(bits) <= (version === 4 ? 32 : 128))) return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(network, Number(bits), family);
    return list.check(host, family);
}
/** Go's rules, and so kubectl's: a name covers its subdomains, and a CIDR range its addresses. */ function isExempt(server, noProxy) {
    const host = hostOf(server);
    return noProxy.toLowerCase().split(/[\s,]+/).some((rule)=>{
        if (rule === '*' || rule === host) return true;
        if (/\/\d+$/.test(rule)) return isInRange(host, rule);
        const name = rule.replace(new RegExp(`:${portOf(server)}$`), '').replace(/^\*/, '');
        return name === server.hostname || !(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) && host.endsWith(name.startsWith('.') ? name : `.${name}`);
    });
}
function proxyUrlOf({ server, cluster }, env) {
    const protocols = [
        'http',
        'https',
        'socks5',
        'socks5h'
    ];
    const own = (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(cluster.fields['proxy-url']);
    if (own) return (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .toUrl */ .bb)(own, "The kubeconfig's `proxy-url`", protocols);
    const read = (name)=>(0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(env[name]) ?? (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(env[name.toLowerCase()]);
    const variable = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
    const proxy = read(variable);
    if (!proxy || isLoopback(server) || isExempt(server, read('NO_PROXY') ?? '')) return undefined;
    return (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .toUrl */ .bb)(proxy, `\`${variable}\``, protocols);
}
function routeOf(kubeconfig, { env, onCredential }) {
    const { server, cluster } = kubeconfig;
    const url = proxyUrlOf(kubeconfig, env);
    const proxy = url && {
        url,
        username: (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(url.username),
        password: (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(url.password)
    };
    if (proxy?.password) new Set([
        proxy.password,
        proxy.url.password
    ]).forEach((secret)=>onCredential(secret));
    const authority = (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .qu)(cluster, 'certificate-authority');
    return {
        server,
        prefix: server.pathname.replace(/\/+$/, ''),
        proxy,
        authority: authority === undefined ? undefined : Buffer.from(authority, 'base64'),
        serverName: (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(cluster.fields['tls-server-name']) ?? hostOf(server),
        verify: cluster.fields['insecure-skip-tls-verify'] !== true
    };
}


/***/ }),

/***/ 8327:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NK: () => (/* binding */ ignoreStatus),
/* harmony export */   hD: () => (/* binding */ ApiError),
/* harmony export */   kr: () => (/* binding */ orRefusal),
/* harmony export */   zM: () => (/* binding */ isStatus)
/* harmony export */ });
// What the rest of the program may ask of a cluster.
//
// A call retries transient failures (resets, silence, 429, 5xx, an expired credential, a webhook not yet listening) for a
// bounded time. It rejects with an ApiError for the server's refusal, with a Fault if the cluster cannot be reached or
// does not accept us, or with the signal's reason.
class ApiError extends Error {
    status;
    constructor(status){
        super(status.message ?? `HTTP ${status.code}`);
        this.status = status;
    }
}
function isStatus(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.status.code);
}
/** For `catch`: turns a refusal with one of these codes into undefined. */ function ignoreStatus(...codes) {
    return (error)=>{
        if (!isStatus(error, ...codes)) throw error;
    };
}
async function orRefusal(request) {
    try {
        return await request;
    } catch (error) {
        if (error instanceof ApiError) return error;
        throw error;
    }
}


/***/ }),

/***/ 5491:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VL: () => (/* binding */ withQuery),
/* harmony export */   du: () => (/* binding */ objectPath),
/* harmony export */   qW: () => (/* binding */ versionPath),
/* harmony export */   yb: () => (/* binding */ collectionPath),
/* harmony export */   zm: () => (/* binding */ groupPath)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8327);
// The URLs of the Kubernetes API.

/** Escaping is not enough: servers decode and tidy a path before they route it, and no name at all means every object. */ function segment(text, field) {
    if (!/^\.{0,2}$|[/%]|\p{Surrogate}/u.test(text)) return encodeURIComponent(text);
    const message = `Invalid value: ${JSON.stringify(text)}: may not be empty, "." or "..", or contain "/" or "%"`;
    throw new _api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD({
        code: 422,
        reason: 'Invalid',
        message: `${field}: ${message}`,
        details: {
            causes: [
                {
                    field,
                    message
                }
            ]
        }
    });
}
function withQuery(path, query) {
    const pairs = Object.entries(query).flatMap(([name, value])=>value ? [
            [
                name,
                String(value)
            ]
        ] : []);
    return pairs.length ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}
function groupPath(group) {
    return `/apis/${segment(group, 'apiVersion')}`;
}
function versionPath(apiVersion) {
    const slash = apiVersion.indexOf('/');
    return `${slash < 0 ? '/api' : groupPath(apiVersion.slice(0, slash))}/${segment(apiVersion.slice(slash + 1), 'apiVersion')}`;
}
function collectionPath(type, namespace) {
    const scope = type.namespaced && namespace !== undefined ? `/namespaces/${segment(namespace, 'metadata.namespace')}` : '';
    return `${versionPath(type.apiVersion)}${scope}/${type.plural}`;
}
function objectPath(type, { namespace, name }) {
    return `${collectionPath(type, namespace)}/${segment(name, 'metadata.name')}`;
}


/***/ }),

/***/ 9662:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ readsOf),
/* harmony export */   Sm: () => (/* binding */ POD),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4093);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8327);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5491);



const PAGE_SIZE = 1000;
const MAX_NAMES = 5000;
const SAMPLE_SIZE = 20;
const AS_TABLE = 'application/json;as=Table;v=v1;g=meta.k8s.io,application/json';
const POD = {
    apiVersion: 'v1',
    kind: 'Pod',
    plural: 'pods',
    namespaced: true,
    hasStatus: true
};
/** The first reaches above a long stack trace. The second is for lines so long that the download would be cut. */ const LOG_LINES = [
    5000,
    200
];
const LOG_BYTES = 512 << 10;
/** The server's byte limit cuts off the end, which is the part we want, so we ask for more than we keep. */ const LOG_DOWNLOAD_BYTES = 4 << 20;
/** The server would wait half a minute for a kubelet that is gone. */ const LOG_MS = 8000;
const NEWLINE = 10;
/** A consistent read: it names no resource version, so it holds every write made before it. */ async function list(client, type, { namespace, ...selectors }, options, limit = PAGE_SIZE) {
    const items = [];
    let next;
    for(;;){
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withQuery */ .VL)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .collectionPath */ .yb)(type, namespace), {
            ...selectors,
            limit,
            continue: next
        });
        let page;
        try {
            page = (await client.call({
                path,
                ...options
            })).value;
        } catch (error) {
            // The snapshot expired between two pages. Read in one piece, it cannot.
            if (next && (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 410)) return list(client, type, {
                namespace,
                ...selectors
            }, options, 0);
            throw error;
        }
        for (const item of page.items ?? [])items.push(Object.assign(item, {
            apiVersion: type.apiVersion,
            kind: type.kind
        }));
        next = page.metadata.continue;
        if (!next) return {
            items,
            resourceVersion: page.metadata.resourceVersion ?? ''
        };
    }
}
/** Only whole lines are kept: half a secret would not be masked. */ function tailOf(bytes) {
    const whole = bytes.length < LOG_DOWNLOAD_BYTES ? bytes : bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
    if (whole.length <= LOG_BYTES) return whole.toString();
    const cut = whole.indexOf(NEWLINE, whole.length - LOG_BYTES - 1);
    return cut < 0 ? '' : whole.subarray(cut + 1).toString();
}
function readsOf(client) {
    const firstPage = async (type, { namespace, ...selectors }, limit, signal)=>{
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withQuery */ .VL)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .collectionPath */ .yb)(type, namespace), {
            ...selectors,
            limit
        });
        const { items, metadata } = (await client.call({
            path,
            signal
        })).value;
        const { apiVersion, kind } = type;
        return {
            items: (items ?? []).map((item)=>Object.assign(item, {
                    apiVersion,
                    kind
                })),
            isWhole: !metadata.continue
        };
    };
    return {
        async get (type, target, signal) {
            try {
                return (await client.call({
                    path: (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .objectPath */ .du)(type, target),
                    signal
                })).value;
            } catch (error) {
                // 422 is a name that no object can have.
                if ((0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 404, 422)) return undefined;
                throw error;
            }
        },
        list: async (type, scope, signal)=>(await list(client, type, scope, {
                signal
            })).items,
        firstPage,
        async hasAny (type, scope, signal) {
            const { items, isWhole } = await firstPage(type, scope, 1, signal);
            return items.length > 0 || !isWhole;
        },
        // Asks for a table: metadata alone would bring the annotation in which kubectl keeps a copy of a Secret.
        async names (type, namespace, signal) {
            const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withQuery */ .VL)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .collectionPath */ .yb)(type, namespace), {
                includeObject: 'None',
                limit: MAX_NAMES
            });
            const { columnDefinitions, rows, items } = (await client.call({
                path,
                accept: AS_TABLE,
                signal
            })).value;
            const column = columnDefinitions?.findIndex(({ format })=>format === 'name') ?? 0;
            return rows?.map(({ cells })=>String(cells[Math.max(column, 0)])) ?? items?.map(({ metadata })=>metadata.name) ?? [];
        },
        async sample (type, namespace, signal) {
            const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withQuery */ .VL)((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .collectionPath */ .yb)(type, namespace), {
                includeObject: 'Object',
                limit: SAMPLE_SIZE
            });
            const { columnDefinitions = [], rows, items } = (await client.call({
                path,
                accept: AS_TABLE,
                signal
            })).value;
            return {
                columns: columnDefinitions,
                objects: rows?.flatMap(({ object })=>object ?? []) ?? items ?? []
            };
        },
        async log (pod, container, previous, until) {
            const late = new _api_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD({
                code: 504,
                reason: 'Timeout',
                message: "the pod's node did not send its log in time"
            });
            const signal = (0,_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .timeLimit */ .zc)(LOG_MS, late, until);
            let bytes = Buffer.alloc(0);
            for (const tailLines of LOG_LINES){
                const query = {
                    container,
                    previous,
                    tailLines,
                    limitBytes: LOG_DOWNLOAD_BYTES
                };
                const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withQuery */ .VL)(`${(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .objectPath */ .du)(POD, pod)}/log`, query);
                bytes = (await client.call({
                    path,
                    accept: '*/*',
                    raw: true,
                    brief: true,
                    signal
                })).value;
                if (bytes.length < LOG_DOWNLOAD_BYTES) break;
            }
            return tailOf(bytes);
        }
    };
}


/***/ }),

/***/ 7192:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ WATCH_SECONDS),
/* harmony export */   C: () => (/* binding */ attempt)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8360);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4093);
/* harmony import */ var _access_route_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6051);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7902);
// One try of one request, from its credential to its parsed reply.







/** The server ends each watch after this long, so that a quiet one can be told from a dead one. */ const WATCH_SECONDS = 15;
const READ_IDLE_MS = (WATCH_SECONDS + 3) * 1000;
/** The server itself gives up on a write, and its webhooks, after 34 s. */ const WRITE_IDLE_MS = 40_000;
/** The server's own limit for a read is 60 s. */ const SLOW_READ_IDLE_MS = 65_000;
function messageOf(request, credential, route, failures) {
    const { method = 'GET', body, accept = 'application/json', onOpen } = request;
    const headers = {
        ...credential.headers,
        accept,
        'user-agent': _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .FIELD_MANAGER */ .vy
    };
    if (body) Object.assign(headers, {
        'content-type': body.type,
        'content-length': String(Buffer.byteLength(body.text))
    });
    // The server compresses only large replies. On one machine even that costs more than it saves.
    if (!onOpen && !(0,_access_route_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(route.server)) headers['accept-encoding'] = 'gzip';
    const readIdleMs = onOpen || failures < 2 ? READ_IDLE_MS : SLOW_READ_IDLE_MS;
    const path = route.prefix + request.path;
    const idleMs = body ? WRITE_IDLE_MS : readIdleMs;
    return {
        method,
        path,
        headers,
        body: body?.text,
        certificate: credential.certificate,
        idleMs
    };
}
function warningsOf({ headers }) {
    const quoted = Buffer.from(headers.warning ?? '', 'latin1').toString().matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g);
    return Array.from(quoted, ([, text = ''])=>text.replace(/\\(.)/g, '$1'));
}
function valueOf({ raw, onOpen }, { body }) {
    if (raw || onOpen) return body;
    try {
        const value = JSON.parse(body.toString());
        return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(value) && [
            'kind',
            'openapi',
            'gitVersion'
        ].some((key)=>key in value) ? value : undefined;
    } catch  {
        return undefined;
    }
}
/** Rejects only with the signal's reason. `failures` counts the call's earlier tries. */ async function attempt(transport, request, failures) {
    const { route, pool, credentials, onDate } = transport;
    const { signal } = request;
    let credential;
    let sent = false;
    let failure;
    try {
        credential = await (0,_abort_js__WEBPACK_IMPORTED_MODULE_3__/* .abortable */ .ZC)(credentials.get(), signal);
        const exchange = {
            ...messageOf(request, credential, route, failures),
            onSent: ()=>sent = true,
            onHead (status, { date }) {
                onDate(date);
                return status === 200 ? request.onOpen?.() : undefined;
            }
        };
        const reply = await pool.send(exchange, signal);
        if (reply.headers['content-encoding'] === 'gzip') reply.body = await (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)((await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8522, 23))).gunzip)(reply.body);
        const succeeded = reply.status < 300;
        const value = succeeded ? valueOf(request, reply) : undefined;
        if (value) return {
            answer: {
                value,
                warnings: warningsOf(reply)
            }
        };
        failure = succeeded ? (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .failureOfForeignReply */ .SA)(reply, route) : (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .failureOfReply */ .Oe)(reply, route, request.path);
    } catch (error) {
        signal.throwIfAborted();
        const noCredential = !credential && error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC;
        failure = noCredential ? {
            kind: 'no-credential',
            error
        } : (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .failureOfError */ .m$)(error, route);
    }
    if (credential && failure.kind === 'unauthenticated') credentials.reject(credential);
    return {
        failure,
        sent
    };
}


/***/ }),

/***/ 6194:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ao: () => (/* binding */ silence),
/* harmony export */   qG: () => (/* binding */ cutOff),
/* harmony export */   x6: () => (/* binding */ networkError)
/* harmony export */ });
// One connection, whichever version of HTTP it speaks.
/** An error of ours that is told apart by its code, like those of Node's sockets. */ function networkError(code, message) {
    return Object.assign(new Error(message), {
        code
    });
}
function silence() {
    return networkError('ETIMEDOUT', 'the connection went silent');
}
function cutOff() {
    return networkError('ECONNRESET', 'the connection closed before the reply was complete');
}


/***/ }),

/***/ 5682:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  M: () => (/* binding */ openClient)
});

// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __nccwpck_require__(4093);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __nccwpck_require__(8327);
// EXTERNAL MODULE: ./src/cluster/transport/attempt.js
var attempt = __nccwpck_require__(7192);
// EXTERNAL MODULE: ./src/cluster/transport/channel.js
var channel = __nccwpck_require__(6194);
;// CONCATENATED MODULE: ./src/cluster/transport/retry-policy.js
// How long each kind of failure is retried.

const WEBHOOK_MS = 45_000;
const SERVER_MS = 30_000;
const BRIEF_SERVER_MS = 6000;
const BACKEND_MS = 500;
/** The API server is well, but cannot reach the aggregated API or the kubelet behind it. */ const BACKEND_DOWN = /^service unavailable$|^error trying to reach service|^Get "https?:|^no preferred addresses|^Authorization error|error dialing backend/;
const CREDENTIAL_MS = 10_000;
/** An API server that has just started refuses everything until it has read its roles. */ const WARM_UP_MS = 3000;
function shouldRetry({ kind, error }, { failures, timeouts, lastedMs }, now) {
    switch(kind){
        case 'refused':
            return (0,api/* isStatus */.zM)(error, 403) && now.backForMs < WARM_UP_MS;
        case 'unreachable':
            // First contact gets six quick tries, which take 3 s, or two slow ones.
            return now.hasAnswered || failures + 2 * timeouts < 6;
        case 'misconfigured':
            return now.hasAnswered;
        case 'no-credential':
            return now.hasAnswered && (failures < 2 || lastedMs < CREDENTIAL_MS);
        case 'unauthenticated':
            return failures < 2 || now.hasAnswered && lastedMs < CREDENTIAL_MS;
        case 'webhook':
            return !now.brief && lastedMs < WEBHOOK_MS;
        case 'server':
            if (!now.brief) return failures < 2 || lastedMs < SERVER_MS;
            return lastedMs < (BACKEND_DOWN.test(error.message) ? BACKEND_MS : BRIEF_SERVER_MS);
        case 'busy':
            return lastedMs < SERVER_MS;
        case 'throttled':
            return true;
    }
}

// EXTERNAL MODULE: ./src/cluster/transport/failures.js
var failures = __nccwpck_require__(7902);
// EXTERNAL MODULE: ./src/cluster/transport/throttle.js + 2 modules
var transport_throttle = __nccwpck_require__(6547);
;// CONCATENATED MODULE: ./src/cluster/transport/client.js
// Retries requests by the retry policy, and tracks whether the cluster answers.







const OUTAGE_PAUSE_MS = 100;
const THROTTLED_MS = 1000;
function openClient(route, credentials, pool, closed) {
    const throttle = (0,transport_throttle/* openThrottle */.b)();
    const retrying = new Map();
    /** The last error of a call that its signal ended. It is kept until the cluster answers again. */ let lastAbortedError;
    /** Why first contact failed. Calls that are still queued need not each find out. */ let firstContactError;
    let hasAnswered = false;
    let backAt = -Infinity;
    let clock;
    function onDate(date) {
        if (date && date !== clock?.date) clock = {
            date,
            at: performance.now()
        };
    }
    function markAnswered() {
        hasAnswered = true;
        lastAbortedError = undefined;
        if (backAt === Infinity) backAt = performance.now();
    }
    /** Runs inside the throttle, so that a pause already holds for the next request in the queue. */ async function tryOnce(call, failures) {
        closed.throwIfAborted();
        if (firstContactError) throw firstContactError;
        const tried = await (0,attempt/* attempt */.C)({
            route,
            pool,
            credentials,
            onDate
        }, call, failures);
        if ('answer' in tried) {
            markAnswered();
            throttle.speedUp();
            return tried;
        }
        const { kind, error, waitMs } = tried.failure;
        if (error instanceof api/* ApiError */.hD) markAnswered();
        if (kind === 'throttled') throttle.slowDown(waitMs ?? THROTTLED_MS);
        if (kind === 'unreachable' && !tried.sent) throttle.pause(OUTAGE_PAUSE_MS);
        if (kind === 'unreachable' && hasAnswered) backAt = Infinity;
        return tried;
    }
    async function retry(call) {
        const streaks = {};
        const lane = call.method ? 'writes' : 'reads';
        let mayHaveArrived = false;
        for(let failures = 0;; failures++){
            const work = ()=>tryOnce(call, failures);
            const tried = await (call.onOpen ? throttle.awaitResume(call.signal).then(work) : throttle.run(lane, work, call.signal));
            if ('answer' in tried) return tried.answer;
            const { kind, error, waitMs = 0, timedOut } = tried.failure;
            const now = performance.now();
            const streak = streaks[kind] ??= {
                failures: 0,
                timeouts: 0,
                lastedMs: 0,
                since: now
            };
            streak.failures++;
            if (timedOut) streak.timeouts++;
            streak.lastedMs = now - streak.since;
            // After an outage the server gets its full time again.
            if (kind === 'unreachable') streaks.server = streaks.webhook = undefined;
            mayHaveArrived ||= tried.sent && (kind === 'unreachable' || kind === 'server');
            const goOn = shouldRetry(tried.failure, streak, {
                hasAnswered,
                backForMs: now - backAt,
                brief: call.brief
            });
            if (goOn) {
                retrying.set(call, error);
                call.onRetry?.(error);
                await (0,abort/* sleep */.yy)(Math.max(waitMs, (0,transport_throttle/* backOffMs */.V)(failures + 1)), call.signal);
            }
            // A conflict may be with our own earlier try, which arrived late.
            const value = mayHaveArrived && (goOn || (0,api/* isStatus */.zM)(error, 409, 422)) ? await call.recover?.() : undefined;
            if (value) return {
                value,
                warnings: []
            };
            if (goOn) continue;
            if (!hasAnswered) firstContactError = error;
            throw error;
        }
    }
    return {
        async call (call) {
            const own = {
                ...call
            };
            // A watch has succeeded once it opens, long before it ends.
            own.onOpen &&= ()=>{
                markAnswered();
                retrying.delete(own);
                return call.onOpen();
            };
            try {
                return await retry(own);
            } finally{
                if (call.signal.aborted) lastAbortedError = retrying.get(own) ?? lastAbortedError;
                retrying.delete(own);
            }
        },
        now: ()=>clock && Date.parse(clock.date) + Math.floor(performance.now() - clock.at) || Date.now(),
        lastError () {
            const latest = [
                ...retrying.values()
            ].at(-1) ?? lastAbortedError;
            return latest ?? (hasAnswered ? undefined : (0,failures/* failureOfError */.m$)((0,channel/* networkError */.x6)('ETIMEDOUT', ''), route).error);
        }
    };
}


/***/ }),

/***/ 2839:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ secureContextOf),
/* harmony export */   z: () => (/* binding */ dial)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__nccwpck_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(4093);
/* harmony import */ var _access_documents_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3984);
/* harmony import */ var _access_route_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6051);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(6194);
// Opens one socket to the API server: TCP, the proxy's tunnel if there is one, then TLS.









/** The machine's store, which kubectl trusts, beside Node's own. */ function machineAuthorities() {
    return [
        ...node_tls__WEBPACK_IMPORTED_MODULE_4___default().getCACertificates('default'),
        ...node_tls__WEBPACK_IMPORTED_MODULE_4___default().getCACertificates('system')
    ];
}
function secureContextOf(authority, certificate) {
    // Go, unlike OpenSSL, takes an intermediate certificate as an authority.
    const options = {
        ca: authority ?? machineAuthorities(),
        allowPartialTrustChain: true,
        ...certificate
    };
    try {
        return node_tls__WEBPACK_IMPORTED_MODULE_4___default().createSecureContext(options);
    } catch (error) {
        throw (0,_access_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .badKubeconfig */ .z6)(`The client certificate and key cannot be used (${error.code}).`);
    }
}
async function secure(socket, name, how, signal) {
    const secured = node_tls__WEBPACK_IMPORTED_MODULE_4___default().connect({
        ...how,
        socket,
        host: name,
        servername: node_net__WEBPACK_IMPORTED_MODULE_2___default().isIP(name) ? undefined : name
    });
    // Whoever uses the socket hears of its errors; between users, one must not end the process.
    secured.on('error', ()=>{});
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured, 'secureConnect', {
        signal
    });
    return secured;
}
async function throughHttp(raw, proxy, server, signal) {
    const { url, username, password } = proxy;
    const isTls = url.protocol === 'https:';
    const socket = isTls ? await secure(raw, (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .hostOf */ .w4)(url), {
        secureContext: secureContextOf(undefined)
    }, signal) : raw;
    const host = `${server.hostname}:${(0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(server)}`;
    const login = `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
    const headers = username ? {
        host,
        'proxy-authorization': login
    } : {
        host
    };
    const request = node_http__WEBPACK_IMPORTED_MODULE_1___default().request({
        createConnection: ()=>socket,
        method: 'CONNECT',
        path: host,
        headers
    });
    request.on('error', ()=>{}).end();
    const [{ statusCode }] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(request, 'connect', {
        signal
    });
    if (statusCode === 200) return socket;
    throw (0,_channel_js__WEBPACK_IMPORTED_MODULE_8__/* .networkError */ .x6)(statusCode === 407 ? 'EPROXYAUTH' : 'EPROXY', `the proxy answered HTTP ${statusCode}`);
}
async function throughSocks(raw, proxy, server, signal) {
    const { SocksClient } = await __nccwpck_require__.e(/* import() */ 990).then(__nccwpck_require__.t.bind(__nccwpck_require__, 4990, 23));
    const { url, username, password } = proxy;
    const connecting = SocksClient.createConnection({
        existing_socket: raw,
        command: 'connect',
        proxy: {
            type: 5,
            host: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .hostOf */ .w4)(url),
            port: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(url),
            userId: username,
            password
        },
        destination: {
            host: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .hostOf */ .w4)(server),
            port: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(server)
        }
    }).catch(({ message })=>{
        // The library's own error carries the proxy's password.
        throw (0,_channel_js__WEBPACK_IMPORTED_MODULE_8__/* .networkError */ .x6)(/auth/i.test(message) ? 'EPROXYAUTH' : 'EPROXY', message);
    });
    return (await (0,_abort_js__WEBPACK_IMPORTED_MODULE_5__/* .abortable */ .ZC)(connecting, signal)).socket;
}
async function dial(route, context, signal, protocols = [
    'h2',
    'http/1.1'
]) {
    const { server, proxy, serverName, verify } = route;
    const first = proxy?.url ?? server;
    const raw = node_net__WEBPACK_IMPORTED_MODULE_2___default().connect({
        host: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .hostOf */ .w4)(first),
        port: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(first),
        noDelay: true
    }).on('error', ()=>{});
    try {
        // The context takes milliseconds to make, so it is made while the first packet travels.
        const making = server.protocol === 'https:' ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setImmediate)().then(context) : undefined;
        const [secureContext] = await Promise.all([
            making,
            (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(raw, 'connect', {
                signal
            })
        ]);
        const tunnel = proxy?.url.protocol.startsWith('socks') ? throughSocks : throughHttp;
        const socket = proxy ? await tunnel(raw, proxy, server, signal) : raw;
        if (!secureContext) return socket;
        const options = {
            secureContext,
            rejectUnauthorized: verify,
            ALPNProtocols: protocols
        };
        return await secure(socket, serverName, options, signal);
    } catch (error) {
        raw.destroy();
        throw signal.aborted ? signal.reason : error;
    }
}


/***/ }),

/***/ 7902:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Oe: () => (/* binding */ failureOfReply),
/* harmony export */   SA: () => (/* binding */ failureOfForeignReply),
/* harmony export */   m$: () => (/* binding */ failureOfError)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8360);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8327);
// Sorts a failed request into a kind, which decides on retries, and gives the error that the user sees.




const WEBHOOK = /failed calling webhook|conversion webhook for .* failed/;
/** Faults of the object itself, for which the server nonetheless answers 500. */ const OBJECT_AT_FAULT = /failed to (?:create typed|convert|prune fields|create manager)|field not declared in schema|denied the request|request is too large|larger than max/;
const QUOTA_CONFLICT = /Operation cannot be fulfilled on (\w*resourcequotas)\S* "([^"]+)"/;
/** For these paths, such an answer shows a wrong address rather than a missing object. */ const ALWAYS_SERVED = /^\/(?:api|apis\/apps|apis\/batch)\/v1\//;
const NO_SUCH_PATH = /^404 page not found$|^the server could not find the requested resource$|cannot \w+ path "/;
const UNTRUSTED = /CERT|UNABLE_TO_(?:VERIFY|GET_ISSUER)|INVALID_(?:CA|PURPOSE)/;
const CLIENT_CERTIFICATE = /ALERT_(?:BAD_CERTIFICATE|CERTIFICATE_|UNKNOWN_CA)/;
const MAX_WAIT_MS = 60_000;
const CHECK_SERVER = "Check the kubeconfig's `server`.";
const CHECK_NETWORK = "Check the kubeconfig's `server`, that the cluster is up, and that the runner may reach it: a private cluster needs a runner in its network, or `proxy-url`.";
const CHECK_GATEWAY = `${CHECK_SERVER} If it is right, look at the load balancer or gateway before the cluster.`;
const RENEW = 'It may have expired, or belong to another cluster. Issue a new one, and update the kubeconfig.';
const HOW_IT_FAILED = {
    ENOTFOUND: 'its name is not found',
    EAI_AGAIN: 'its name could not be looked up',
    ECONNREFUSED: 'the connection is refused',
    ETIMEDOUT: 'it does not answer',
    EHOSTUNREACH: 'there is no route to it',
    ENETUNREACH: 'there is no route to it',
    EPROXY: 'the proxy does not connect to it'
};
function failure(kind, code, title, remedy, detail) {
    return {
        kind,
        error: new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
            code,
            title,
            remedy,
            detail
        })
    };
}
/** Never the whole URL, which may hold a password. */ function placeOf({ server, proxy }) {
    return `The cluster at \`${server.host}\`${proxy ? `, behind the proxy \`${proxy.url.host}\`,` : ''}`;
}
function certificateRemedy(code) {
    if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Set `server` or `tls-server-name` to a name that it bears.';
    if (/EXPIRED|NOT_YET_VALID/.test(code)) return "Renew it, or correct the runner's clock.";
    return "Put this cluster's `certificate-authority-data` in the kubeconfig. A cluster that was made again has a new one.";
}
function failureOfError(error, route) {
    if (error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC) return {
        kind: 'misconfigured',
        error
    };
    const { code = '', message } = error;
    const place = placeOf(route);
    if (CLIENT_CERTIFICATE.test(code)) {
        return failure('unauthenticated', 'unauthenticated', `${place} wants a client certificate that it trusts.`, RENEW);
    }
    if (UNTRUSTED.test(code)) {
        const title = `${place} shows a certificate that cannot be trusted.`;
        return failure('misconfigured', 'untrusted-certificate', title, certificateRemedy(code), message);
    }
    if (code === 'EPROXYAUTH') {
        const title = `The proxy \`${route.proxy?.url.host}\` does not accept our user name and password.`;
        return failure('misconfigured', 'cluster-unreachable', title, 'Put them in its URL, percent-encoded.');
    }
    if (code === 'ESTREAMS') {
        return failure('server', 'cluster-unreachable', `${place} resets our requests.`, CHECK_GATEWAY, message);
    }
    if (/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(code + message)) {
        return failure('misconfigured', 'cluster-unreachable', `${place} does not speak TLS on that port.`, CHECK_SERVER);
    }
    const title = `${place} cannot be reached: ${HOW_IT_FAILED[code] ?? 'the connection is cut'}.`;
    const unreachable = failure('unreachable', 'cluster-unreachable', title, CHECK_NETWORK, message || undefined);
    return {
        ...unreachable,
        timedOut: code === 'ETIMEDOUT'
    };
}
/** The reply came from something else, such as a load balancer or a login page. Its body is never shown. */ function failureOfForeignReply({ status }, route) {
    const passing = status >= 500 || status === 408 || status === 200;
    const title = `${placeOf(route)} cannot be reached: something other than a Kubernetes API server answers, with HTTP ${status}.`;
    return failure(passing ? 'unreachable' : 'refused', 'cluster-unreachable', title, CHECK_GATEWAY);
}
/** Undefined unless the API server wrote the reply. It answers in plain text for a group that is missing or broken. */ function statusOf({ status: code, headers, body }) {
    const text = body.toString();
    try {
        const parsed = JSON.parse(text);
        if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(parsed) && parsed.kind === 'Status') return {
            ...parsed,
            code
        };
    } catch  {
    // Then its headers must tell.
    }
    const isOurs = 'audit-id' in headers || text === '404 page not found\n';
    if (!isOurs) return undefined;
    const isPlain = headers['content-type']?.startsWith('text/plain');
    return {
        code,
        message: isPlain && text.trim().slice(0, 500) || node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[code]
    };
}
/** Quota admission counts a write in the quota's status. If it loses that race, the write gets the quota's conflict. */ function isQuotaConflict(message, path) {
    const [, plural, name] = QUOTA_CONFLICT.exec(message) ?? [];
    return name !== undefined && !path.replace(/\?|$/, '/').includes(`/${plural}/${name}/`);
}
function failureOfReply(reply, route, path) {
    const code = reply.status;
    const status = statusOf(reply);
    const message = status?.message ?? '';
    if (code === 401) {
        const title = `${placeOf(route)} does not accept the kubeconfig's credential.`;
        return failure('unauthenticated', 'unauthenticated', title, RENEW);
    }
    if (code === 403 && message.includes('User "system:anonymous"')) {
        const remedy = "Give the context's user a token, a client certificate or an `exec` plugin, and use `https://`.";
        return failure('refused', 'unauthenticated', `${placeOf(route)} got no credential from the kubeconfig.`, remedy);
    }
    if (ALWAYS_SERVED.test(path) && NO_SUCH_PATH.test(message) && (route.prefix || !('audit-id' in reply.headers))) {
        const title = `${placeOf(route)} has no Kubernetes API under the path \`${route.prefix || '/'}\`.`;
        return failure('refused', 'cluster-unreachable', title, CHECK_SERVER);
    }
    const waitMs = Math.min(Number(reply.headers['retry-after']) * 1000, MAX_WAIT_MS) || undefined;
    if (!status && code !== 429 && code !== 413) return {
        ...failureOfForeignReply(reply, route),
        waitMs
    };
    const error = new _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD(status ?? {
        code,
        message: node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[code]
    });
    if (code >= 500 && WEBHOOK.test(message)) return {
        kind: 'webhook',
        error
    };
    if (OBJECT_AT_FAULT.test(message)) return {
        kind: 'refused',
        error
    };
    if (code === 409 && isQuotaConflict(message, path)) return {
        kind: 'busy',
        error
    };
    // A new CRD's cache fills in milliseconds, though the server names a whole second.
    if (code === 429) return message.includes('initializing') ? {
        kind: 'busy',
        error
    } : {
        kind: 'throttled',
        error,
        waitMs
    };
    return {
        kind: code >= 500 ? 'server' : 'refused',
        error,
        waitMs
    };
}


/***/ }),

/***/ 6547:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  V: () => (/* binding */ backOffMs),
  b: () => (/* binding */ openThrottle)
});

;// CONCATENATED MODULE: ../yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ../p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __nccwpck_require__(4093);
;// CONCATENATED MODULE: ./src/cluster/transport/throttle.js
// How many requests are in flight, and when none may start.


/** Of reads, and of writes. More would only queue in the server, or in its webhooks. */ const MOST_IN_FLIGHT = 64;
const FEWEST_IN_FLIGHT = 4;
/** About 0.1 s after the first failure, doubling up to 2 s. */ function backOffMs(failures) {
    return Math.min(50 * 2 ** failures, 2000) * (0.75 + Math.random() / 2);
}
function openThrottle() {
    const limits = {
        reads: pLimit(MOST_IN_FLIGHT),
        writes: pLimit(MOST_IN_FLIGHT)
    };
    let pausedUntil = 0;
    async function awaitResume(signal) {
        signal.throwIfAborted();
        for(let leftMs; (leftMs = pausedUntil - performance.now()) > 0;)await (0,abort/* sleep */.yy)(leftMs, signal);
    }
    function pause(ms) {
        pausedUntil = Math.max(pausedUntil, performance.now() + ms);
    }
    function resize(to) {
        const limit = Math.min(Math.max(to(limits.reads.concurrency), FEWEST_IN_FLIGHT), MOST_IN_FLIGHT);
        if (limit !== limits.reads.concurrency) limits.reads.concurrency = limits.writes.concurrency = limit;
    }
    return {
        run: (lane, work, signal)=>(0,abort/* abortable */.ZC)(limits[lane](()=>awaitResume(signal).then(work)), signal),
        awaitResume,
        pause,
        slowDown (ms) {
            // The refusals of one burst count once.
            if (performance.now() >= pausedUntil) resize((limit)=>limit >> 1);
            pause(ms);
        },
        speedUp: ()=>resize((limit)=>limit + 1)
    };
}


/***/ }),

/***/ 3493:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ missingRight)
/* harmony export */ });
// From "forbidden" to the rule that is missing.
const DENIAL = /(?:User|user) "(.*?)" cannot (\w+) resource "(.*?)" in API group "(.*?)"(?: in the namespace "(.*?)")?/;
/** Kubernetes 1.29 gives no reason when an apply may patch, but not create. */ const BARE_DENIAL = /^([^\s.]+)\.?(\S*) ".*" is forbidden: ?$/;
function denialIn(message) {
    const [, user, verb, resource, group, namespace] = DENIAL.exec(message) ?? [];
    if (verb) return {
        user,
        verb,
        resource,
        group,
        namespace
    };
    const bare = BARE_DENIAL.exec(message);
    return bare ? {
        verb: 'create',
        resource: bare[1],
        group: bare[2]
    } : {};
}
/** Undefined if the message is not RBAC's: admission answers 403 too. */ function missingRight(message) {
    const { user, verb, resource, group, namespace } = denialIn(message);
    if (!verb) return undefined;
    const where = namespace ? `a Role in namespace \`${namespace}\`` : user ? 'a ClusterRole' : 'its role';
    // An apply needs all three, and the server names only the first that is missing.
    // Since Kubernetes 1.35 a port forward needs `create` beside `get`.
    const verbs = resource === 'pods/portforward' ? 'get, create' : verb === 'patch' || verb === 'create' ? 'get, create, patch' : verb === 'list' ? 'get, list, watch' : verb;
    return {
        code: 'forbidden',
        title: `${user ? `\`${user}\`` : 'The user'} may not ${verb} \`${resource}\`${namespace ? ` in namespace \`${namespace}\`` : ''}.`,
        detail: message,
        remedy: `Add this rule to ${where}: \`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: [${verbs}]}\`.`
    };
}


/***/ }),

/***/ 5948:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  G: () => (/* binding */ Masker)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __nccwpck_require__(5473);
;// CONCATENATED MODULE: ./src/masking/escapes.js
// Undoes the escapes of JSON, URLs, HTML, shells and string literals, in any mix, and remembers where each one stood.

/** Each logger or proxy that a value passes may escape it again. */ const MOST_LAYERS = 5;
const BYTE = String.raw`(?:%|\\x)`;
const ESCAPE = new RegExp([
    String.raw`\\[^\da-z\r\n]`,
    // The bytes of one UTF-8 character, or else a single byte.
    String.raw`${BYTE}(?:[c-f][\da-f](?:${BYTE}[89ab][\da-f]){1,3}|[\da-f]{2})`,
    String.raw`\\(?:3[0-7]{2}(?:\\2[0-7]{2}){1,3}|[0-3][0-7]{2})`,
    String.raw`\\u(?:000[\da-f]{5}|\{[\da-f]{1,6}\})|[\\%]u[\da-f]{4}|\\[abefnrtv]`,
    String.raw`&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,10});`,
    // The bytes of one UTF-8 character, read as Latin-1.
    String.raw`[\xc2-\xf4][\x80-\xbf]{1,3}`,
    // A single quote inside a shell's single quotes.
    String.raw`'\\''|'"'"'`
].join('|'), 'gi');
/** What quoting and line wrapping add, and the `+` that a form writes for a space. */ const QUOTING = /[\s+\\'"$]+/g;
const QUOTING_OR_WIDE = /[\s+\\'"$\x80-\uffff]+/g;
/** Any character beyond ASCII. UTF-8 spells it in several bytes. */ const WIDE = /[\x80-\uffff]/;
/** What a decoder puts for bytes that are no character. */ const BROKEN = '\ufffd';
const CONTROLS = {
    a: '\x07',
    b: '\b',
    e: '\x1b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v'
};
const ENTITIES = new Map(('amp& lt< gt> quot" apos\' excl! num# dollar$ percnt% lpar( rpar) ast* plus+ comma, period. sol/ colon: semi; ' + 'equals= quest? commat@ lbrack[ bsol\\ rbrack] Hat^ lowbar_ grave` lbrace{ vert| rcub} rbrace} rsqb] ' + 'nbsp\u00a0 szlig\u00df euro\u20ac pound\u00a3 sect\u00a7 deg\u00b0 oslash\u00f8 Oslash\u00d8 aelig\u00e6 AElig\u00c6').split(' ').map((entry)=>[
        entry.slice(0, -1),
        entry.slice(-1)
    ]));
/** `&uuml;` is `u` and one of these. */ const ACCENTS = new Map(Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    ring: 0x30a,
    cedil: 0x327
}));
function fromCode(digits, radix) {
    const code = parseInt(digits, radix);
    return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}
/** Bytes that are no UTF-8 are Latin-1, as in Python's `\xfc`. */ function fromBytes(escape, radix) {
    const bytes = Buffer.from(escape.match(/[\da-f]+/gi)?.map((digits)=>parseInt(digits, radix)) ?? []);
    return bytes.toString((0,external_node_buffer_.isUtf8)(bytes) ? 'utf8' : 'latin1');
}
function fromEntity(name) {
    if (name.startsWith('#')) return /^#x/i.test(name) ? fromCode(name.slice(2), 16) : fromCode(name.slice(1), 10);
    const accent = ACCENTS.get(name.slice(1));
    return ENTITIES.get(name) ?? (accent ? (name.charAt(0) + String.fromCharCode(accent)).normalize() : undefined);
}
function meaningOf(escape) {
    if (escape.startsWith("'")) return "'";
    if (escape.startsWith('&')) return fromEntity(escape.slice(1, -1));
    if (WIDE.test(escape.charAt(0))) {
        const bytes = Buffer.from(escape, 'latin1');
        return (0,external_node_buffer_.isUtf8)(bytes) ? bytes.toString() : undefined;
    }
    if (escape.length === 2) return CONTROLS[escape.charAt(1)] ?? escape.charAt(1);
    if (/^.u/i.test(escape)) return fromCode(escape.slice(2).replace('{', ''), 16);
    return fromBytes(escape, /^\\\d/.test(escape) ? 8 : 16);
}
/** For each character of the rewritten text, where its source starts and ends. */ function sourcesOf(text, pattern, replace) {
    const [starts, ends] = [
        new Int32Array(text.length),
        new Int32Array(text.length)
    ];
    let from = 0;
    let to = 0;
    const copyUpTo = (end)=>{
        for(; from < end; ends[to++] = ++from)starts[to] = from;
    };
    for(let match = pattern.exec(text); match; match = pattern.exec(text)){
        copyUpTo(match.index);
        from += match[0].length;
        for(let left = replace(match[0]).length; left > 0; left--, ends[to++] = from)starts[to] = match.index;
    }
    copyUpTo(text.length);
    return [
        starts,
        ends
    ];
}
/** Most texts hold no value, so positions are worked out only when one is asked for. */ function rewritten(source, text, pattern, replace) {
    let sources;
    return {
        text,
        origin: (start, end)=>{
            const [starts, ends] = sources ??= sourcesOf(source.text, pattern, replace);
            return source.origin(starts[start] ?? 0, ends[end - 1] ?? 0);
        }
    };
}
/** The text itself, and then the text with one more layer of escapes undone each time. */ function decodings(text) {
    const meanings = new Map();
    const decode = (escape)=>{
        let meaning = meanings.get(escape);
        if (meaning === undefined) meanings.set(escape, meaning = meaningOf(escape) ?? escape);
        return meaning;
    };
    let view = {
        text,
        origin: (start, end)=>[
                start,
                end
            ]
    };
    const views = [
        view
    ];
    while(views.length <= MOST_LAYERS){
        const decoded = view.text.replace(ESCAPE, decode);
        if (decoded === view.text) break;
        views.push(view = rewritten(view, decoded, ESCAPE, decode));
    }
    return views;
}
function withoutQuoting(text) {
    return text.replace(QUOTING, '');
}
function unquoted(view) {
    return rewritten(view, withoutQuoting(view.text), QUOTING, ()=>'');
}
const outlineOfRun = (run)=>WIDE.test(run) ? BROKEN : '';
/**
 * Without quoting, and with one mark for each run of wide characters. An encoder that escapes only some of a character's
 * bytes leaves the others invalid, and what they were is lost by the time that the text is read.
 */ function outlineOf(text) {
    return text.replace(QUOTING_OR_WIDE, outlineOfRun);
}
function outlined(view) {
    return rewritten(view, outlineOf(view.text), QUOTING_OR_WIDE, outlineOfRun);
}
/** The runs of wide characters in which one is broken, as ranges of the original text. */ function brokenRuns({ text, origin }) {
    const runs = text.includes(BROKEN) ? [
        ...text.matchAll(/[\x80-\uffff]+/g)
    ] : [];
    return runs.flatMap(({ 0: run, index })=>run.includes(BROKEN) ? [
            origin(index, index + run.length)
        ] : []);
}

;// CONCATENATED MODULE: ./src/masking/ordinary.js
// Tells a credential from an ordinary setting, inside a Secret that holds a whole config file.
const SECRET_KEY = /(?<!by|com)pass(?!ive|port|enger|through)|pwd|secret|credential|token|salt|pepper|(?:pw|pin|key|auth)s?(?![a-z])/i;
/** `token_ttl` and `password_file` describe a credential and hold none. */ const DESCRIBING_KEY = /(?:host|server|port|ur[il]|addr|address|endpoint|domain|path|dir|file|name|user|region|zone|bucket|database|level|env|mode|type|method|driver|class|provider|algorithm|encryption|header|prefix|ttl|timeout|expiry|length|size|enabled|serializer|backend|strategy|scheme|store|issuer|audience|version|limit|lifetime|expires_in)s?$/i;
/** `key: name`, `auth: basic` and `max_tokens: 4096` are settings, though their keys could name a credential. */ const SHORT_SETTING = /^(?:(?:.*\.)?(?:key|auth)=[a-z]{1,7}|.*tokens=\d{1,6})$/i;
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|enabled|disabled)$/i;
const HOST = /^(?:\w+:\/\/)?(?:[a-z\d-]+\.)+(?:[a-z]{2,8}|\d{1,3})(?::\d+)?(?=\/|$)/;
/** `info`, `INFO`, `Berlin` or `readOnly`. */ const WORD = /^(?:\p{Lu}{1,15}|\p{L}\p{Ll}{0,14}(?:\p{Lu}\p{Ll}{2,14})*)$/u;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}/i;
/** `5432`, `30s`, `512Mi`, `utf8mb4` or `HS256`. */ const SHORT_CODE = /^(?:[a-z\d]{0,7}|[A-Z\d]{1,6}|\d+[A-Za-z]{1,3})$/;
const SHORTEST_UNNAMED = 8;
/** Words of this length in a row may be a passphrase. */ const PASSPHRASE = 20;
function isSwitch(value) {
    return SWITCH.test(value);
}
function namesSecret(key) {
    return SECRET_KEY.test(key) && !DESCRIBING_KEY.test(key);
}
/** Whether it is made of words, small numbers and host names. */ function isReadable(text) {
    return text.replace(HOST, '').split(/[\s_.,:;/=?&@"'()[\]{}<>-]+/).every((piece)=>SHORT_CODE.test(piece) || WORD.test(piece) && !UNPRONOUNCEABLE.test(piece));
}
/** `key` is empty for a value that has none. */ function isSecretEntry(key, value) {
    if (namesSecret(key)) return !SHORT_SETTING.test(`${key}=${value}`);
    if (value.length < SHORTEST_UNNAMED) return false;
    // `postgres15` is a name where the key says so, and may be a password elsewhere.
    if (DESCRIBING_KEY.test(key)) return !isReadable(value.replace(/(?<=[a-z]{4})\d{1,4}\b/g, ''));
    return !isReadable(value) || value.length >= PASSPHRASE && !/[./:=]/.test(value);
}

// EXTERNAL MODULE: ../js-yaml/dist/js-yaml.mjs
var js_yaml = __nccwpck_require__(6151);
;// CONCATENATED MODULE: ./src/masking/parts.js
// The parts of a Secret's value that a program may print alone: the entries of a config file, a DSN's password.



/** A DSN in a JSON string in a YAML file is three deep. */ const MOST_NESTING = 4;
/** In each, the first group is the password. */ const PASSWORDS = [
    // In a URL, up to the first `@` and up to the last, since people leave one in a password unescaped.
    /:\/\/[^\s/:]{0,256}:([^\s@]{1,1024})@/g,
    /:\/\/[^\s/:]{0,256}:(\S{1,1024})@/g,
    // Go's MySQL driver, Oracle's JDBC driver and `.pgpass`.
    /^[^\s:]{0,256}:(?!\/\/)(.{1,1024})@(?:\w*\(.*\)|[\w.:-]*)\//gm,
    /jdbc:oracle:\w+:[^\s/]{1,256}\/"?(\S{1,1024}?)"?@/g,
    /^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(.+)$/gm,
    // XML, a command's option, `.netrc` and `redis.conf`.
    /<[\w:-]{0,32}(?:password|secret|token|key)>([^<]+)</gi,
    /(?:--[\w-]{0,32}password|^[ \t]*(?:password|requirepass|masterauth)|\blogin \S+ password)[ \t]+["']?([^\s"'=:]\S*?)["']?(?!\S)/gm
];
/** Tried only on what is secret as a whole, since an ordinary `nginx:latest` fits too. */ const USER_AND_PASSWORD = /^[\w.@-]+:(?!\/|\d{1,5}(?![^/,]))(\S+)$/;
/** `key=value` or `key: value`. The first group is there if the key starts its line. */ const SETTING = /(?:(^[ \t]{0,64}(?:export |- )?["']?)|(?<=[\s;&,?{("']))([\w.-]{1,128})["']?[ \t]{0,64}(?:=>?|:(?!\/\/))[ \t]{0,64}(?=([^\s=].{0,1023}))/gm;
const QUOTED = /^(?:"""(.+?)"""|"((?:\\.|""|[^"])*)"|'((?:\\.|''|[^'])*)'|\{((?:\}\}|[^}])*)\}(?=;|$))/;
/** The next setting of a connection string or query, a comment, or the line's last punctuation. */ const VALUE_END = /[\s;&,][\w .-]{1,40}=|\s[#;]|[;,]\s*$/;
/** An unquoted value may hold what looks like its end, so it is read in each way that a parser might. */ function readingsOf(key, rest, startsLine) {
    const quoted = QUOTED.exec(rest)?.slice(1).join('');
    if (quoted !== undefined) return [
        quoted,
        quoted.replace(/(["'}])\1/g, '$1')
    ];
    const upTo = (end)=>rest.split(end, 1).join('');
    if (startsLine) return [
        rest,
        upTo(VALUE_END)
    ];
    const word = upTo(/[\s;&,"'})]/);
    return namesSecret(key) ? [
        word,
        upTo(VALUE_END),
        upTo(rest.includes(';') ? /;/ : /&/)
    ] : [
        word
    ];
}
/** dotenv, INI, properties and connection strings, and the words of any other format. */ function entriesOfText(text) {
    const settings = [
        ...text.matchAll(SETTING)
    ].flatMap(([, indent, key = '', rest = ''])=>readingsOf(key, rest, indent !== undefined).map((value)=>[
                key,
                value
            ]));
    const passwords = PASSWORDS.flatMap((pattern)=>[
            ...text.matchAll(pattern)
        ].map(([, password = ''])=>[
                'password',
                password
            ]));
    const named = new Set(settings.map(([, value])=>value));
    const words = text.split(/[\s"'`,;:=&?@<>()[\]{}]+/).flatMap((word)=>word.startsWith('//') ? word.split('/') : word);
    const tokens = words.filter((word)=>word.length >= 12 && /\d/.test(word) && !named.has(word));
    const lines = text.split(/[\r\n]+/).map((line)=>line.trim().replace(/^["']|["']$/g, ''));
    const loose = lines.filter((line)=>!isReadable(line) || !/[=:]|^[-#;[<]/.test(line));
    return [
        ...settings,
        ...passwords,
        ...[
            ...tokens,
            ...loose
        ].map((value)=>[
                '',
                value
            ])
    ];
}
/** JSON and YAML. Empty for any other text. */ function entriesOfDocuments(text) {
    const entries = [];
    const seen = new Set();
    const visit = (key, value)=>{
        if (typeof value === 'string') entries.push([
            key,
            value
        ]);
        if (typeof value !== 'object' || value === null || seen.has(value)) return;
        seen.add(value);
        // Everything under `passwords:` is one, but `auth:` also holds ordinary settings.
        const inherited = Array.isArray(value) || namesSecret(key) && !/auth/i.test(key) ? key : '';
        for (const [name, item] of Object.entries(value))visit(Array.isArray(value) ? key : `${inherited}.${name}`, item);
    };
    if (!/:\s|^\s*[[{-]/.test(text)) return entries;
    try {
        for (const root of (0,js_yaml/* loadAll */.gh)(text, {
            schema: js_yaml/* FAILSAFE_SCHEMA */.uH,
            json: true
        }))if (typeof root === 'object') visit('', root);
    } catch  {
    // It is another format, which `entriesOfText` reads.
    }
    return entries;
}
/** The `auth` of a Docker config is `user:password` in base64. */ function textInBase64(value) {
    if (!/^(?:[\w+/-]{4}){2}[\w+/-]*={0,2}$/.test(value)) return [];
    const bytes = Buffer.from(value, 'base64');
    return (0,external_node_buffer_.isUtf8)(bytes) && !/[^\P{C}\s]/u.test(bytes.toString()) ? [
        bytes.toString()
    ] : [];
}
/** The value itself, and each part of it that is no ordinary setting. */ function partsOf(whole) {
    const parts = new Set([
        whole
    ]);
    const opened = new Set();
    const open = (value, isSecret, depth)=>{
        if (isSecret) parts.add(value).add(USER_AND_PASSWORD.exec(value)?.[1] ?? value);
        if (depth > MOST_NESTING || opened.has(value)) return;
        opened.add(value);
        for (const decoded of textInBase64(value))open(decoded.trim(), true, depth + 1);
        if (!/[\s:=[<]/.test(value)) return;
        const structured = entriesOfDocuments(value);
        const isJson = structured.length > 0 && /^[[{]/.test(value);
        for (const [key, raw] of isJson ? structured : [
            ...structured,
            ...entriesOfText(value)
        ]){
            const inner = raw.trim();
            if (inner !== value) open(inner, isSecretEntry(key, inner), depth + 1);
        }
    };
    open(whole.trim(), true, 0);
    return parts;
}

;// CONCATENATED MODULE: ./src/masking/search.js
// Finds many strings in a text at once (Rabin-Karp), in a time that hardly depends on how many there are.
/** A string is indexed by its longest prefix of one of these lengths, so tokens that start alike rarely collide. */ const WIDTHS = [
    16,
    6,
    3
];
const BASE = 0x01000193;
const FILTER_BITS = 18;
function slotOf(hash) {
    return Math.imul(hash, 0x9e3779b1) >>> 32 - FILTER_BITS;
}
function hashOf(text, width) {
    let hash = 0;
    for(let at = 0; at < width; at++)hash = Math.imul(hash, BASE) + text.charCodeAt(at) | 0;
    return hash;
}
function scan(text, { width, leaving, byHash, filter }, found) {
    if (text.length < width) return;
    let hash = hashOf(text, width);
    for(let at = 0; at + width <= text.length; at++){
        if (filter[slotOf(hash)]) {
            for (const each of byHash.get(hash) ?? [])if (text.startsWith(each, at)) found(at, each);
        }
        if (at + width === text.length) break;
        hash = Math.imul(hash, BASE) + text.charCodeAt(at + width) - Math.imul(text.charCodeAt(at), leaving) | 0;
    }
}
class StringSearch {
    strings = new Set();
    indexes = new Map();
    get isEmpty() {
        return this.strings.size === 0;
    }
    /** Ignores a string of fewer than three characters. */ add(string) {
        const width = WIDTHS.find((each)=>each <= string.length);
        if (!width || this.strings.has(string)) return;
        this.strings.add(string);
        const index = this.indexes.get(width) ?? {
            width,
            leaving: hashOf('\x01'.padEnd(width + 1, '\0'), width + 1),
            byHash: new Map(),
            filter: new Uint8Array(1 << FILTER_BITS)
        };
        this.indexes.set(width, index);
        const hash = hashOf(string, width);
        index.filter[slotOf(hash)] = 1;
        const alike = index.byHash.get(hash);
        if (alike) alike.push(string);
        else index.byHash.set(hash, [
            string
        ]);
    }
    /** Reports every occurrence, overlapping ones too, in no order. */ findIn(text, found) {
        for (const index of this.indexes.values())scan(text, index, found);
    }
}

;// CONCATENATED MODULE: ./src/masking/masker.js
// Keeps the values of Secrets, and anything that looks like a credential, out of what a run says.







const MASK = '***';
const SHORTEST = 3;
/** A shorter value is masked only as a whole word, or `app` would spoil `application`. */ const DISTINCTIVE = 8;
/** Six characters with a digit or symbol among them, such as `hunter2`, are masked inside a word too. */ const SHORT_PASSWORD = /^(?=.*[^\p{L}]).{6}/u;
/** A shorter value in one of our sentences is a coincidence. */ const UNMISTAKABLE = 12;
/** A shorter value without its quotes and spaces would match ordinary text. */ const SHORTEST_UNQUOTED = 6;
/** An outline with fewer letters and digits would match ordinary text. */ const TELLING_OUTLINE = /^(?:[^a-z\d]*[a-z\d]){4}/i;
const masker_WORD = /[\p{L}\p{N}]/u;
const URL_PASSWORD = /(:\/\/[^\s/:@]{0,256}:)([^\s/]{1,1024})@/g;
const AUTHORIZATION = /\b(Bearer|Authorization["']?[:=] ?["']?(?:Basic|Token))(\s+)(?=[\w.~+/=-]{16}|[a-z]{0,16}[\d._~+/=-][\w.~+/=-]{4})[\w.~+/=-]+/gi;
const WEB_TOKEN = /\beyJ[\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]*/g;
/** Inside a longer text, bytes have one of three spellings in base64, depending on their offset. */ function base64Forms(bytes) {
    const middles = [
        0,
        1,
        2
    ].map((offset)=>Buffer.concat([
            Buffer.alloc(offset),
            bytes
        ]).toString('base64').slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3)));
    const distinctive = middles.filter((form)=>form.length >= DISTINCTIVE);
    return [
        bytes.toString('base64'),
        bytes.toString('base64url'),
        ...distinctive,
        ...distinctive.map((form)=>form.replaceAll('+', '-').replaceAll('/', '_'))
    ];
}
function encodingsOf(bytes) {
    const hex = bytes.toString('hex');
    // `base64` wraps its output, and `echo` gives it a newline.
    const wrapped = Buffer.concat([
        bytes,
        Buffer.from('\n')
    ]).toString('base64').match(/.{8,76}/g) ?? [];
    return [
        hex,
        hex.toUpperCase(),
        ...base64Forms(bytes),
        ...wrapped
    ];
}
/** `ranges` may overlap, and come in any order. */ function cover(text, ranges) {
    let masked = '';
    let shownFrom = 0;
    for (const [start, end] of ranges.sort(([a], [b])=>a - b)){
        if (start >= shownFrom) masked += text.slice(shownFrom, start) + MASK;
        shownFrom = Math.max(shownFrom, end);
    }
    return masked + text.slice(shownFrom);
}
class Masker {
    /** Values that are not in `search` yet. They are added when the next text is masked. */ pending = new Set();
    values = new Set();
    search = new StringSearch();
    names = new Set();
    hasWideValue = false;
    addValue(value) {
        if (!this.values.has(value)) this.pending.add(value);
        this.values.add(value);
    }
    /** Learns a Secret's values. The name and namespace of any object are noted as not secret. */ addObject(object) {
        if (!object) return;
        this.names.add(object.metadata.name).add(object.metadata.namespace ?? '');
        if ((0,model_object/* groupKindOf */.zo)(object) !== 'Secret') return;
        for (const encoded of Object.values(object.data ?? {})){
            const bytes = Buffer.from(encoded, 'base64');
            if ((0,external_node_buffer_.isUtf8)(bytes)) this.addValue(bytes.toString());
            else {
                // A file in a legacy encoding still has entries, and a binary key may be printed as `\xNN`.
                for (const form of [
                    ...encodingsOf(bytes),
                    bytes.toString('latin1')
                ])this.addForm(form);
                if (!bytes.includes(0)) this.addValue(bytes.toString('latin1'));
            }
        }
    }
    addForm(form) {
        this.search.add(form);
        const bare = withoutQuoting(form);
        if (bare.length >= SHORTEST_UNQUOTED) this.search.add(bare);
    }
    /** A value is decoded as the text will be, since it may itself hold something like `%41`. */ expand() {
        for (const part of new Set([
            ...this.pending
        ].flatMap((value)=>[
                ...partsOf(value)
            ]))){
            for (const { text } of decodings(part)){
                if (text.trim().length < SHORTEST || isSwitch(text.trim())) continue;
                for (const form of [
                    text,
                    ...encodingsOf(Buffer.from(text))
                ])this.addForm(form);
                if (!WIDE.test(text)) continue;
                this.hasWideValue = true;
                if (TELLING_OUTLINE.test(text)) this.addForm(outlineOf(text));
            }
        }
        this.pending.clear();
    }
    hides(form, text, at, voice) {
        if (voice !== 'output' && this.names.has(form)) return false;
        if (voice === 'ours') return form.length >= UNMISTAKABLE;
        if (form.length >= DISTINCTIVE || SHORT_PASSWORD.test(form)) return true;
        return !masker_WORD.test(text.charAt(at - 1) + text.charAt(at + form.length));
    }
    /** Looks for the values in the text as it is, under each layer of escapes, and with quoting left out. */ rangesIn(text, voice) {
        const ranges = [];
        const look = (view, shortest)=>this.search.findIn(view.text, (at, form)=>{
                if (form.length >= shortest && this.hides(form, view.text, at, voice)) ranges.push(view.origin(at, at + form.length));
            });
        const views = decodings(text);
        for (const [layer, view] of views.entries()){
            look(view, SHORTEST);
            if (layer === 0 || layer === views.length - 1) look(unquoted(view), SHORTEST_UNQUOTED);
        }
        const decoded = views.at(-1);
        if (!this.hasWideValue || !decoded || !WIDE.test(decoded.text)) return ranges;
        look(outlined(decoded), SHORTEST);
        return ranges.concat(brokenRuns(decoded));
    }
    mask(raw, voice) {
        // Colour codes may split a value, which would be whole again once they are dropped.
        const text = (0,external_node_util_.stripVTControlCharacters)(raw);
        if (this.pending.size > 0) this.expand();
        return cover(text, this.search.isEmpty ? [] : this.rangesIn(text, voice)).replace(URL_PASSWORD, `$1${MASK}@`).replace(AUTHORIZATION, `$1$2${MASK}`).replace(WEB_TOKEN, MASK);
    }
}


/***/ }),

/***/ 8014:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ ANNOTATIONS),
/* harmony export */   HX: () => (/* binding */ CHANGE_CAUSE),
/* harmony export */   XS: () => (/* binding */ TRIAL),
/* harmony export */   ZX: () => (/* binding */ RESTARTED_AT),
/* harmony export */   fQ: () => (/* binding */ NARROWED),
/* harmony export */   gW: () => (/* binding */ RAN_ON_COPIES),
/* harmony export */   jI: () => (/* binding */ BOOKKEEPING),
/* harmony export */   jS: () => (/* binding */ LAST_APPLIED),
/* harmony export */   vy: () => (/* binding */ FIELD_MANAGER)
/* harmony export */ });
/** The annotations that users put on an object. */ const ANNOTATIONS = {
    wait: 'rollout-gate/wait',
    grace: 'rollout-gate/grace',
    phase: 'rollout-gate/phase',
    readyWhen: 'rollout-gate/ready-when',
    failedWhen: 'rollout-gate/failed-when',
    prune: 'rollout-gate/prune',
    predict: 'rollout-gate/predict',
    restart: 'rollout-gate/restart-on-config-change',
    run: 'rollout-gate/run',
    rotate: 'rollout-gate/rotate'
};
/** The annotations that we write. `docs/record.md` has their formats. */ const BOOKKEEPING = {
    /** On an object: the releases that apply it. */ release: 'rollout-gate/release',
    /** On an object outside the release's namespace: the release that created it, or `others`. */ createdBy: 'rollout-gate/created-by',
    /** On a ConfigMap, a Secret or its producer: its latest change, and the workloads that must restart for it. */ restarts: 'rollout-gate/restarts',
    /** On a pod template: the config changes that it has been restarted for. */ restartedFor: 'rollout-gate/restarted-for',
    /** On a hook's Job: the event and the manifests that it was started for. */ ranFor: 'rollout-gate/ran-for',
    /** On the objects of a first install without `release`, until it has succeeded. */ installing: 'rollout-gate/installing',
    /** On an object other than a Secret: the fields that hold a value from `env`, which no diff shows. */ envFields: 'rollout-gate/env-fields',
    /** On a Job that we suspended when we gave up on it. */ suspended: 'rollout-gate/suspended'
};
/** On a trial's ReplicaSet: as a label its id, which its pods and copies bear too, and as an annotation its state. */ const TRIAL = 'rollout-gate/trial';
/** On a Service, while a trial has added a label to its selector. */ const NARROWED = 'rollout-gate/narrowed';
/** On a Job that read a trial's copies of its config. */ const RAN_ON_COPIES = 'rollout-gate/ran-on-copies';
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const CHANGE_CAUSE = 'kubernetes.io/change-cause';
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';
const FIELD_MANAGER = 'rollout-gate';


/***/ }),

/***/ 902:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ ACCESS_CODES),
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   SE: () => (/* binding */ healingOf),
/* harmony export */   r8: () => (/* binding */ isRoutine)
/* harmony export */ });
/* unused harmony export CAUSE_CODES */
// The stable codes of causes, each with its class and rank. `docs/causes.md` explains them.
/** Whether a fault heals by itself. `never`: red at once. `might`: red after the grace. `usually`: red at the deadline. */ const CAUSES = {
    // Input
    'invalid-input': {
        healing: 'never'
    },
    'invalid-manifest': {
        healing: 'never'
    },
    'removed-api': {
        healing: 'never'
    },
    'unknown-kind': {
        healing: 'never'
    },
    'limit-exceeded': {
        healing: 'never'
    },
    'nothing-matched': {
        healing: 'never'
    },
    'image-mismatch': {
        healing: 'never'
    },
    'invalid-chart': {
        healing: 'never'
    },
    // Access
    'invalid-kubeconfig': {
        healing: 'never'
    },
    'cluster-unreachable': {
        healing: 'never'
    },
    'untrusted-certificate': {
        healing: 'never'
    },
    'credential-failed': {
        healing: 'never'
    },
    unauthenticated: {
        healing: 'never'
    },
    forbidden: {
        healing: 'never'
    },
    // Writing
    rejected: {
        healing: 'never'
    },
    'immutable-field': {
        healing: 'never'
    },
    'generated-secret': {
        healing: 'never'
    },
    'release-record': {
        healing: 'never'
    },
    'operation-refused': {
        healing: 'never'
    },
    'helm-failed': {
        healing: 'never'
    },
    // Images
    'image-name-invalid': {
        healing: 'never'
    },
    'image-not-found': {
        healing: 'might'
    },
    'image-pull-denied': {
        healing: 'might'
    },
    'image-pull-throttled': {
        healing: 'usually'
    },
    'image-wrong-platform': {
        healing: 'might'
    },
    'image-pull-failed': {
        healing: 'usually'
    },
    // Starts
    crash: {
        healing: 'might',
        rank: 2
    },
    'exits-at-once': {
        healing: 'might'
    },
    'out-of-memory': {
        healing: 'might'
    },
    'no-such-executable': {
        healing: 'never'
    },
    'runs-as-root': {
        healing: 'never'
    },
    'start-failed': {
        healing: 'might'
    },
    'liveness-probe': {
        healing: 'might',
        rank: 3
    },
    'startup-probe': {
        healing: 'might',
        rank: 4,
        routine: true
    },
    'readiness-probe': {
        healing: 'usually',
        rank: 5,
        routine: true
    },
    'readiness-gate': {
        healing: 'usually'
    },
    // References
    'missing-secret': {
        healing: 'might'
    },
    'missing-configmap': {
        healing: 'might'
    },
    'missing-key': {
        healing: 'might'
    },
    'missing-service-account': {
        healing: 'might'
    },
    // Traffic
    'no-endpoints': {
        healing: 'never'
    },
    'port-closed': {
        healing: 'might'
    },
    'missing-backend': {
        healing: 'never'
    },
    'missing-target': {
        healing: 'never'
    },
    // Storage
    'missing-claim': {
        healing: 'might'
    },
    'missing-storage-class': {
        healing: 'might'
    },
    'no-default-storage-class': {
        healing: 'might'
    },
    'provisioning-failed': {
        healing: 'usually'
    },
    'claim-pending': {
        healing: 'usually'
    },
    'claim-lost': {
        healing: 'never'
    },
    'attach-failed': {
        healing: 'usually'
    },
    'mount-failed': {
        healing: 'usually'
    },
    // Admission and placement
    'quota-exceeded': {
        healing: 'might'
    },
    'limit-range': {
        healing: 'might'
    },
    'pod-security': {
        healing: 'might'
    },
    'admission-denied': {
        healing: 'might'
    },
    'pod-creation-failed': {
        healing: 'might'
    },
    unschedulable: {
        healing: 'usually'
    },
    evicted: {
        healing: 'usually',
        rank: 6,
        routine: true
    },
    // Stalls
    'job-failed': {
        healing: 'never',
        rank: 1
    },
    'verify-failed': {
        healing: 'never'
    },
    'progress-deadline': {
        healing: 'never',
        rank: 12
    },
    'blocked-by-old-pod': {
        healing: 'might'
    },
    'old-pod-not-stopping': {
        healing: 'usually',
        rank: 7,
        routine: true
    },
    'no-address': {
        healing: 'usually',
        rank: 11,
        routine: true
    },
    deleted: {
        healing: 'never'
    },
    superseded: {
        healing: 'never'
    },
    paused: {
        healing: 'usually',
        rank: 8,
        routine: true
    },
    'not-ready': {
        healing: 'usually',
        rank: 10,
        routine: true
    },
    // Controllers
    'rollout-aborted': {
        healing: 'never'
    },
    'release-blocked': {
        healing: 'never'
    },
    'analysis-failed': {
        healing: 'never'
    },
    'invalid-spec': {
        healing: 'might'
    },
    'sync-failed': {
        healing: 'never'
    },
    'out-of-sync': {
        healing: 'might',
        rank: 9
    },
    'application-error': {
        healing: 'might'
    },
    degraded: {
        healing: 'might',
        rank: 13
    },
    'condition-failed': {
        healing: 'might'
    },
    'no-controller': {
        healing: 'might'
    },
    // Ours
    'internal-error': {
        healing: 'never'
    }
};
const CAUSE_CODES = Object.keys(CAUSES);
/** With one of these, the cluster could not be observed. */ const ACCESS_CODES = [
    'cluster-unreachable',
    'untrusted-certificate',
    'credential-failed',
    'unauthenticated'
];
const traitsOf = (code)=>CAUSES[code];
function healingOf({ code, healing }) {
    return healing ?? traitsOf(code).healing;
}
function rankOf({ code }) {
    return traitsOf(code).rank ?? 0;
}
function isRoutine(problem) {
    return healingOf(problem) === 'usually' && traitsOf(problem.code).routine === true;
}


/***/ }),

/***/ 5348:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ toChart),
/* harmony export */   tG: () => (/* binding */ checkChart)
/* harmony export */ });
/* unused harmony export toSetEntries */
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1216);
// The inputs that name a chart and its values.

/** What `--set` does not read as text. */ const TYPED = /^(true|false|null|0|-?[1-9]\d{0,17})$/i;
const LIST = /^\{([^{}"]*)\}$/;
function entriesOf(key, value) {
    const items = LIST.exec(value)?.[1];
    if (items === undefined) return [
        {
            key,
            value,
            isTyped: TYPED.test(value)
        }
    ];
    const listed = items ? items.split(/(?<!\\),/) : [];
    return [
        {
            key,
            value: '[]',
            isTyped: true
        },
        ...listed.flatMap((item, index)=>entriesOf(`${key}[${index}]`, item.replaceAll('\\,', ',')))
    ];
}
/** An error quotes no entry, since a value may be a secret. */ function toSetEntries(text = '') {
    let entries = [];
    for (const [index, line] of text.split(/\r\n?|\n/).entries()){
        if (/^\s*(#|$)/.test(line)) continue;
        const [, key, value] = /^((?:\\.|[^\s=,\\])+)=(.*)$/s.exec(line.trim()) ?? [];
        if (key === undefined || value === undefined) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`Line ${index + 1} of \`set\` is not \`KEY=VALUE\`.`, 'Write one entry a line, like `image.tag=v2`. A value of several lines belongs in a values file.');
        }
        // Helm orders its flags by their kind, so what a later entry replaces must go.
        const isReplaced = (each)=>`${each.key}.`.replaceAll('[', '.[').startsWith(`${key}.`.replaceAll('[', '.['));
        entries = [
            ...entries.filter((each)=>!isReplaced(each)),
            ...entriesOf(key, value)
        ];
    }
    return entries;
}
function toChart(read, values) {
    const name = read('chart');
    if (name) return {
        name,
        repo: read('chart-repo'),
        version: read('chart-version'),
        values,
        set: toSetEntries(read('set'))
    };
    const stray = [
        'chart-repo',
        'chart-version',
        'values',
        'set'
    ].find(read);
    if (stray) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`\`${stray}\` needs \`chart\`.`, 'Give the chart, or remove the input.');
    return undefined;
}
/** Helm writes what the chart renders, so an input that would change that cannot be honoured. */ function checkChart(options) {
    const { command } = options;
    if (!options.release) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)('`chart` needs `release`.', 'Give the name of the Helm release.');
    if (![
        'deploy',
        'plan',
        'wait',
        'status',
        'rollback',
        'history',
        'delete'
    ].includes(command)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`\`${command}\` takes no \`chart\`.`, 'Name the objects with `resources` or `selector`.');
    const inValues = "Remove it, and use the chart's values.";
    const refused = [
        [
            'manifests',
            options.manifests.length,
            'Give each a step of its own.'
        ],
        [
            'resources',
            options.resources.length,
            'Remove one of the two.'
        ],
        [
            'selector',
            options.selector,
            'Remove one of the two.'
        ],
        [
            'pull-secrets',
            options.pullSecrets.length,
            inValues
        ],
        [
            'replace-namespace',
            options.replaceNamespace,
            inValues
        ],
        [
            'restart-on-config-change',
            options.restartOnConfigChange === 'true',
            'Remove it, and put a checksum of the config in the pod template.'
        ]
    ];
    const [name, , remedy = ''] = refused.find(([, isGiven])=>isGiven) ?? [];
    if (name) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`\`${name}\` cannot be combined with \`chart\`.`, remedy);
}


/***/ }),

/***/ 4470:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ setsLiveImages),
/* harmony export */   r: () => (/* binding */ checkCombinations)
/* harmony export */ });
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5348);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1216);
/* harmony import */ var _strategy_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8623);
// Which inputs each command needs, and which it refuses because it would have to ignore them.



/** `deploy` or `plan` with `resources` or `selector` sets images on live workloads. */ function setsLiveImages({ command, resources, selector }) {
    return (command === 'deploy' || command === 'plan') && (resources.length > 0 || selector !== undefined);
}
function checkLiveImages({ command, manifests, images }) {
    if (manifests.length > 0) {
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` takes no \`resources\` or \`selector\` beside \`manifests\`.`, 'Give `manifests` to apply them, or `resources` and `images` to set images on live workloads.');
    }
    if (images.length === 0) {
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` takes no \`resources\` or \`selector\` without \`images\`.`, 'Give the `images` to set. Otherwise use `command: wait` or `restart` for live objects.');
    }
}
/** `verify`, `rollback` and the like must not be ignored: the user would rely on a check that never runs. */ function checkSafeguards({ command, release, prune, rollback, verify, strategy }) {
    // The `promote` of a trial is the rest of its deploy.
    if (command === 'deploy' || command === 'plan' || command === 'promote' && strategy) return;
    if (strategy && ![
        'abort',
        'status',
        'delete'
    ].includes(command)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` cannot honour \`strategy\`.`, 'Remove it: only `deploy` starts a trial.');
    if (verify && command !== 'wait' && command !== 'promote' && command !== 'restart') throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` cannot honour \`verify\`.`, 'Add a step with `command: wait`, and move `verify` there.');
    if (rollback) {
        const remedy = 'Only `deploy` knows what was there before. To go back, add a step with `command: rollback` and `if: failure()`.';
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` cannot honour \`rollback: true\`.`, remedy);
    }
    if (prune && command !== 'delete' && !(command === 'rollback' && release)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` cannot honour \`prune: true\`.`, 'Remove it: only `deploy` prunes.');
}
function checkRequired(options) {
    const { command, manifests, resources, selector, release, prune } = options;
    const live = resources.length > 0 || selector !== undefined;
    if (prune && !release) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`prune` needs `release`.', 'Name the release, so that its objects are recorded.');
    if (command === 'deploy' || command === 'plan') {
        if (live) return checkLiveImages(options);
        if (!manifests.length) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` needs \`manifests\`.`, 'Give a file, a folder or a glob, or give `chart`.');
    } else if (command === 'delete') {
        if (!release) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`delete` needs `release`.', 'It deletes what was recorded under that name, and nothing else.');
        if (live) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`delete` takes no `resources` or `selector`.', 'It deletes the whole release. Remove the input.');
    } else if (command === 'history') {
        if (!release) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`history` needs `release`.', 'Only the deploys of a named release are recorded.');
    } else if (!live && !manifests.length && !(command === 'rollback' && release)) {
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${command}\` has nothing to work on.`, 'Give `manifests`, `resources` or `selector`.');
    }
}
function refuseUnused(options) {
    const { command, manifests, namespace, variables, pullSecrets, replaceNamespace, deleteNamespace } = options;
    const [isLive, hasManifests] = [
        setsLiveImages(options),
        manifests.length > 0
    ];
    const applies = (command === 'deploy' || command === 'plan') && !isLive;
    const rows = [
        [
            'variables',
            variables.length > 0 && !hasManifests && !applies,
            'they go into manifests and values files'
        ],
        [
            'pull-secrets',
            pullSecrets.length > 0 && !(hasManifests && (applies || command === 'promote')),
            'they go into the `manifests` that are applied'
        ],
        [
            'replace-namespace',
            replaceNamespace && !hasManifests,
            'it moves the objects of `manifests`'
        ],
        [
            'delete-namespace',
            deleteNamespace && command !== 'delete',
            'only `delete` removes a namespace'
        ],
        [
            'release',
            options.release && isLive,
            'only manifests and charts are recorded'
        ],
        [
            'revision',
            options.revision && (isLive || command === 'restart'),
            'to go back, use `command: rollback`'
        ]
    ];
    const [name, , why] = rows.find(([, isRefused])=>isRefused) ?? [];
    const subject = `\`${command}\`${hasManifests ? '' : ' without `manifests`'}`;
    if (name) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`${subject} cannot honour \`${name}\`.`, `Remove it: ${why}.`);
    if (replaceNamespace && !namespace) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`replace-namespace` needs `namespace`.', 'Name the namespace that the objects go to instead.');
}
/** Throws a Fault for inputs that are each valid, but do not go together. */ function checkCombinations(options) {
    if (options.strategy) (0,_strategy_js__WEBPACK_IMPORTED_MODULE_2__/* .checkStrategy */ .o4)(options.strategy, options);
    checkSafeguards(options);
    if (options.timeout === 0) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`timeout` is zero.', 'To judge once without waiting, use `command: status`.');
    if (options.chart) (0,_chart_js__WEBPACK_IMPORTED_MODULE_0__/* .checkChart */ .tG)(options);
    else checkRequired(options);
    refuseUnused(options);
}


/***/ }),

/***/ 8396:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ COMMANDS)
/* harmony export */ });
const COMMANDS = [
    'deploy',
    'plan',
    'wait',
    'status',
    'delete',
    'promote',
    'abort',
    'retry',
    'sync',
    'rollback',
    'restart',
    'history'
];


/***/ }),

/***/ 9842:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Comments that are already posted are found by these, so the hash must not change. */ function digest(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, length);
}


/***/ }),

/***/ 6130:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNIT_MS = {
    ms: 1,
    s: 1000,
    m: 60_000,
    h: 3_600_000
};
const TERM = /(\d+(?:\.\d+)?|\.\d+)\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)\s*/giy;
/** Milliseconds for `90s`, `1h30m`, `5 min` or `0`; undefined for anything else, such as a number with no unit. */ function parseDuration(text) {
    const trimmed = text.trim();
    if (trimmed === '0') return 0;
    let total = 0;
    let length = 0;
    for (const [term, amount, unit = ''] of trimmed.toLowerCase().matchAll(TERM)){
        total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? NaN);
        length += term.length;
    }
    return length > 0 && length === trimmed.length ? Math.round(total) : undefined;
}
/** `0.4 s`, `47 s`, `2 min 5 s` */ function formatDuration(ms) {
    if (ms < 9950) return `${(ms / 1000).toFixed(1).replace(/\.0$/, '')} s`;
    const seconds = Math.round(ms / 1000);
    if (seconds < 120) return `${seconds} s`;
    return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}


/***/ }),

/***/ 8685:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ shortenedLog),
/* harmony export */   z: () => (/* binding */ excerptOf)
/* harmony export */ });
// The part of a log that is worth showing: its end, with long stack traces folded so that the error stays in view.
/** Frames are indented in most languages. Go, PHP and .NET put some at the margin. */ const FRAME = /^\s+\S|^[^\s(]+\S*\(.*\)$|^goroutine \d|^created by |^#\d+ |^--- End of /;
/** Also an inner error, which may be indented: ` ---> System.IO.IOException: \u2026`, `[cause]: Error: \u2026`. */ const ERROR = /(?:Error|Exception)\b(?:[^:(]{0,40}:\s| \(\w+\): |$)|^(?:panic|fatal error): /;
/** A logger may put a time or a label before each frame. */ const PREFIXED_FRAME = /\sat \S.*(?::\d+\)?|:line \d+|\((?:Native Method|Unknown Source)\))(?: ~?\[.*\])?$/;
/** The innermost frames come first, except in Python. */ const FRAMES_AT_EACH_END = 3;
const SHORTEST_FOLD = 3;
/** How far above its first frame an error's message may begin. */ const MESSAGE_LINES = 4;
/** A line's kind shows in its start, and some lines are very long. */ const LOOKED_AT = 500;
function isError(line) {
    return ERROR.test(line.slice(0, LOOKED_AT));
}
function isFrame(line) {
    const start = line.slice(0, LOOKED_AT);
    return (FRAME.test(start) || PREFIXED_FRAME.test(start)) && !isError(line);
}
function foldTraces(lines) {
    const runs = [];
    let isInTrace = false;
    for (const line of lines){
        // Go leaves a blank line between goroutines.
        const belongs = line.trim() ? isFrame(line) : isInTrace;
        if (belongs && isInTrace) runs.at(-1)?.push(line);
        else runs.push([
            line
        ]);
        isInTrace = belongs;
    }
    return runs.flatMap((run)=>{
        const hidden = run.length - 2 * FRAMES_AT_EACH_END;
        if (hidden < SHORTEST_FOLD) return run;
        return [
            ...run.slice(0, FRAMES_AT_EACH_END),
            `    \u2026 ${hidden} more lines`,
            ...run.slice(-FRAMES_AT_EACH_END)
        ];
    });
}
/** At most `most` characters, in whole lines. Traces are folded only if it does not fit otherwise. */ function shortenedLog(log, most) {
    if (log.length <= most) return log;
    const folded = foldTraces(log.split('\n')).join('\n');
    if (folded.length <= most) return folded;
    // Half a line could hold half a secret, so a last line that is too long stays whole.
    const cut = folded.indexOf('\n', folded.length - most - 1);
    return folded.slice((cut < 0 ? folded.lastIndexOf('\n') : cut) + 1);
}
/** At most `most` lines. The last error that has a trace is kept, however much was printed after it. */ function excerptOf(lines, most) {
    if (lines.length <= most) return lines;
    const folded = foldTraces(lines);
    const start = Math.max(folded.length - most, 0);
    const error = folded.findLastIndex((line, index)=>isError(line) && folded.slice(Math.max(index - 1, 0), index + 1 + MESSAGE_LINES).some(isFrame));
    if (error < 0 || error >= start || most < 4) return folded.slice(start);
    // Python's error follows its innermost frame.
    const first = isFrame(folded[error - 1] ?? '') ? error - 1 : error;
    const head = folded.slice(first, first + Math.min(1 + MESSAGE_LINES, Math.floor(most / 2)));
    return [
        ...head,
        '\u2026',
        ...folded.slice(start + head.length + 1)
    ];
}


/***/ }),

/***/ 1216:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ badInput),
/* harmony export */   B5: () => (/* binding */ allOrFault),
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   GA: () => (/* binding */ TimedOut),
/* harmony export */   b7: () => (/* binding */ naming),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var _grouping_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3063);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5473);


/** Ends a run for reasons that its user can act on. Any other error is our own bug. */ class Fault extends Error {
    causes;
    constructor(causes){
        const all = [
            causes
        ].flat();
        super(all.map((cause)=>cause.title).join('\n'));
        this.causes = all;
    }
}
/** A Fault that the deadline brought about, and that says more than "the timeout passed". */ class TimedOut extends Fault {
}
function badInput(title, remedy) {
    return new Fault({
        code: 'invalid-input',
        title,
        remedy
    });
}
/** The fields of a cause that say which object. */ function naming(object) {
    return {
        object: (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .displayName */ .QC)(object),
        namespace: object.metadata.namespace
    };
}
/** The same, and which line of it. */ function about({ object, locate }, path = []) {
    return {
        ...naming(object),
        location: locate(path)
    };
}
/** Maps every item, and throws one Fault with the causes of all that fail, in the items' order. */ async function allOrFault(items, map) {
    const results = await Promise.allSettled(items.map(async (item)=>map(item)));
    const errors = results.flatMap((result)=>result.status === 'rejected' ? [
            result.reason
        ] : []);
    if (errors.length === 0) return results.map((result)=>result.value);
    const other = errors.find((error)=>!(error instanceof Fault));
    const causes = [
        ...new Set(errors)
    ].flatMap((error)=>error instanceof Fault ? error.causes : []);
    throw other ?? new Fault((0,_grouping_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .e)(causes, (cause)=>JSON.stringify(cause)));
}


/***/ }),

/***/ 8360:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   h7: () => (/* binding */ withValueAt),
/* harmony export */   jV: () => (/* binding */ formatPath),
/* harmony export */   pE: () => (/* binding */ resolveStep),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   xK: () => (/* binding */ setValueAt)
/* harmony export */ });
// Paths into plain JSON.
/** A key, a list index, or the list item whose fields have these values: `{ name: 'app' }`. */ function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The items of a list with their indexes, or the fields of a map with their keys. Any other value has none. */ function entriesOf(value) {
    return Array.isArray(value) ? [
        ...value.entries()
    ] : isRecord(value) ? Object.entries(value) : [];
}
/** Every part of a JSON value, each parent before its children. */ function nodesOf(value, at = []) {
    return entriesOf(value).flatMap(([key, child])=>[
            {
                path: [
                    ...at,
                    key
                ],
                value: child
            },
            ...nodesOf(child, [
                ...at,
                key
            ])
        ]);
}
/** The key or index that `step` means in `parent`, if it is there. */ function resolveStep(parent, step) {
    if (typeof step !== 'object') {
        return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, step) ? step : undefined;
    }
    if (!Array.isArray(parent)) return undefined;
    const wanted = Object.entries(step);
    const index = parent.findIndex((item)=>isRecord(item) && wanted.every(([key, value])=>item[key] === value));
    return index < 0 ? undefined : index;
}
function valueAt(root, path) {
    let value = root;
    for (const step of path){
        const key = resolveStep(value, step);
        if (key === undefined) return undefined;
        value = value[key];
    }
    return value;
}
/** A copy with the field at an existing path replaced or, for undefined, removed. It shares all other parts. */ function withValueAt(root, [step, ...rest], value) {
    if (step === undefined) return value;
    const key = resolveStep(root, step);
    if (key === undefined) return root;
    const inner = withValueAt(valueAt(root, [
        key
    ]), rest, value);
    const copy = Array.isArray(root) ? root.with(Number(key), inner) : {
        ...root,
        [key]: inner
    };
    if (inner === undefined) Reflect.deleteProperty(copy, key);
    return copy;
}
/** Edits `root` in place, if the path is there. */ function setValueAt(root, path, value) {
    const parent = valueAt(root, path.slice(0, -1));
    const key = resolveStep(parent, path.at(-1) ?? '');
    if (key !== undefined) Reflect.set(parent, key, value);
}
/** `spec.containers[app].image` */ function formatPath(path) {
    const text = (step)=>{
        if (typeof step === 'string') return /^[\w-]+$/.test(step) ? `.${step}` : `[${step}]`;
        return `[${typeof step === 'number' ? step : Object.values(step).join(',')}]`;
    };
    return path.map(text).join('').replace(/^\./, '');
}
/** The items of a list that may not have been validated yet. */ function itemsOf(list) {
    return Array.isArray(list) ? list.filter(isRecord) : [];
}


/***/ }),

/***/ 3063:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ distinctBy),
/* harmony export */   w: () => (/* binding */ indexBy)
/* harmony export */ });
/** As `Map.groupBy`, for items that have any number of keys. */ function indexBy(items, keysOf) {
    const index = new Map();
    for (const item of items)for (const key of keysOf(item))if (!index.get(key)?.push(item)) index.set(key, [
        item
    ]);
    return index;
}
/** The first item of each key, in order. */ function distinctBy(items, keyOf) {
    const seen = new Set();
    return [
        ...items
    ].filter((item)=>seen.size < seen.add(keyOf(item)).size);
}


/***/ }),

/***/ 4401:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   m_: () => (/* binding */ isSameImage),
/* harmony export */   qQ: () => (/* binding */ parseOverride),
/* harmony export */   qt: () => (/* binding */ isValidImage),
/* harmony export */   s5: () => (/* binding */ splitImage)
/* harmony export */ });
// Image references, and the `images` input.
const PART = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*';
const HOST = '(?:[a-zA-Z0-9][a-zA-Z0-9.-]*|\\[[0-9a-fA-F:]+\\])(?::\\d+)?';
const REFERENCE = new RegExp(`^(?:${HOST}/)?${PART}(?:/${PART})*(?::\\w[\\w.-]{0,127})?(?:@[a-z0-9+._-]+:[0-9a-f]{32,})?$`);
function isValidImage(image) {
    return image.length <= 600 && REFERENCE.test(image);
}
/** A colon before the last slash is a registry's port, not a tag. */ function splitImage(image) {
    const [tagged = '', digest] = image.split('@');
    const colon = tagged.lastIndexOf(':');
    if (colon <= tagged.lastIndexOf('/')) return {
        name: tagged,
        digest
    };
    return {
        name: tagged.slice(0, colon),
        tag: tagged.slice(colon + 1),
        digest
    };
}
/** The same for `nginx:1` and `docker.io/library/nginx:2`. */ function repositoryOf(image) {
    return splitImage(image).name.replace(/^(?:index\.)?docker\.io\//, '').replace(/^library\/(?=[^/]+$)/, '');
}
/** Whether `live` is what `wanted` asks for. A digest decides; without one, the tag does. */ function isSameImage(wanted, live) {
    const [a, b] = [
        splitImage(wanted),
        splitImage(live)
    ];
    if (repositoryOf(wanted) !== repositoryOf(live)) return false;
    return a.digest ? a.digest === b.digest : (a.tag ?? 'latest') === (b.tag ?? 'latest');
}
/** Undefined unless `text` is `NAME:TAG`, `NAME@DIGEST` or `OLD=NEW`. */ function parseOverride(text) {
    const [old = '', renamed, ...extra] = text.split('=').map((side)=>side.trim());
    const image = renamed ?? old;
    const { tag, digest } = splitImage(image);
    const complete = renamed !== undefined || tag !== undefined || digest !== undefined;
    return old && !extra.length && complete && isValidImage(image) ? {
        name: repositoryOf(old),
        image
    } : undefined;
}


/***/ }),

/***/ 1179:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j$: () => (/* binding */ REFUSED_INPUTS),
/* harmony export */   mc: () => (/* binding */ INPUTS),
/* harmony export */   nB: () => (/* binding */ NOT_SET)
/* harmony export */ });
/* unused harmony export OUTPUTS */
// The options table. `action.yml`, the README's tables and `--help` are made from it.
/** The default of an input that is an error when empty, which is how an unset workflow variable arrives. */ const NOT_SET = '(not set)';
const INPUTS = {
    kubeconfig: {
        default: 'auto',
        description: "A kubeconfig's contents, raw or base64. `auto`: `$KUBECONFIG`, else `~/.kube/config`. `in-cluster`: the runner's service account. Empty is an error."
    },
    context: {
        default: NOT_SET,
        description: "The kubeconfig's context to use, instead of its current one."
    },
    namespace: {
        default: NOT_SET,
        description: "The namespace, instead of the context's. An object that names another is then an error, Roles and their bindings aside."
    },
    command: {
        default: 'deploy',
        description: '`deploy`, `plan` (validate and diff), `wait` (write nothing), `status` (judge once), `delete`, `history`, `restart`, `promote`, `abort`, `retry`, `sync` or `rollback`.'
    },
    manifests: {
        description: 'Files, folders, globs or kustomization folders, one a line or comma-separated.'
    },
    chart: {
        description: 'A Helm chart instead of `manifests`: a folder, an archive, an `oci://` address, or a name in `chart-repo`. `release` names the Helm release.'
    },
    'chart-repo': {
        description: "The address of the chart's repository. It may start with a login: `https://USER:PASSWORD@HOST`."
    },
    'chart-version': {
        default: NOT_SET,
        description: 'The version, or range of versions, of a chart that is fetched. Otherwise the latest.'
    },
    values: {
        description: 'Values files for `chart`, one a line. Later ones win.'
    },
    set: {
        description: '`KEY=VALUE` entries for `chart`, one a line. They win over `values`.'
    },
    resources: {
        description: 'Live objects that something else deployed, such as `deployment/web` or `shop/sts/db`, one a line.'
    },
    selector: {
        description: 'A label selector for live objects that something else deployed.'
    },
    images: {
        default: NOT_SET,
        description: '`NAME:TAG`, `NAME@DIGEST` or `OLD=NEW`, one a line. `deploy` and `plan` set them, in `manifests` or on `resources`; other commands assert that they are live, and with `chart` they are always asserted.'
    },
    variables: {
        description: "What replaces `${NAME}` and `${NAME:-default}` in manifests and values files, one a line: `NAME=value`, or `NAME` to take it from the step's `env`."
    },
    'pull-secrets': {
        description: "For pod templates, one a line: the `NAME` of a Secret, or `REGISTRY USER VARIABLE` to make one, with the password in that variable of the step's `env`."
    },
    'replace-namespace': {
        description: 'Objects that name this namespace go to `namespace` instead, and so do references to it in bindings.'
    },
    'restart-on-config-change': {
        default: 'auto',
        description: 'Roll the workloads whose ConfigMap or Secret this run changes: `true`, `false`, or `auto`, which leaves out StatefulSets and `Recreate` Deployments.'
    },
    timeout: {
        default: '10m',
        description: 'One deadline for everything that the step applies and awaits.'
    },
    'job-timeout': {
        githubOnly: true,
        description: 'One budget for this step and the later steps of this action in the job.'
    },
    'fail-fast': {
        default: 'true',
        description: 'Turn red before the deadline on a fault that is not healing.'
    },
    grace: {
        default: '45s',
        description: 'How long a fault that might heal may last without progress.'
    },
    'stable-for': {
        default: 'auto',
        description: 'How long new pods must stay ready. `auto`: 10 s from the first one, and a turn of its liveness probe. `0`: no wait.'
    },
    verify: {
        description: 'A shell script that must pass once the release is live. `$SERVICE_<NAME>_URL` leads to the new pods of each Service.'
    },
    strategy: {
        default: 'rolling',
        description: '`canary` or `blue-green` tries the new version of each Deployment where no user meets it, before it takes over.'
    },
    steps: {
        description: 'For a `strategy`: shares, durations and `pause`, such as `0%, 10%, 2m, pause, 50%`. Default: `0%, 25%` for `canary`, `0%` for `blue-green`.'
    },
    'on-pause': {
        default: 'wait',
        description: 'At a pause that needs a person: `wait`, `succeed` or `fail`.'
    },
    release: {
        description: 'The name under which applied objects are recorded, for `prune`, `delete`, `history` and `command: rollback`.'
    },
    prune: {
        default: 'false',
        description: 'After a success, delete the recorded objects that left the manifests.'
    },
    rollback: {
        default: 'false',
        description: 'After a failure, restore what this run changed. The step stays red.'
    },
    revision: {
        description: 'The git revision for `sync` and `wait`, or the one to go back to for `rollback`.'
    },
    'delete-namespace': {
        default: 'false',
        description: '`delete` removes a namespace that the release created with all that is in it, data included, unless another release lives there.'
    },
    logs: {
        default: 'auto',
        description: 'Show pod logs `always` or `never`. `auto` withholds them in a public repository, and where a Secret of the pod cannot be read to mask it.'
    },
    comment: {
        default: 'false',
        githubOnly: true,
        description: 'One pull-request comment, updated in place. `true` names objects, fields and causes; `diff` adds values.'
    },
    'commit-status': {
        githubOnly: true,
        description: 'Set a commit status of this name.'
    },
    environment: {
        githubOnly: true,
        description: 'Record a GitHub deployment to this environment.'
    },
    'environment-url': {
        githubOnly: true,
        description: "The deployment's address, instead of the first one found in the cluster."
    },
    'github-token': {
        default: '${{ github.token }}',
        githubOnly: true,
        description: 'The token for `comment`, `commit-status` and `environment`.'
    }
};
const OUTPUTS = {
    result: '`succeeded`, `paused`, `progressing`, `failed`, `timed-out`, `superseded` or `cancelled`.',
    message: 'The verdict and its first cause in one line of plain text, for a chat message.',
    changed: '`true` if the run changed the cluster or, for `plan`, would.',
    'failed-pods': 'The rows of the Failed pods table, as a JSON array.',
    'unbound-pvcs': 'The rows of the Unbound PVCs table, as a JSON array.',
    urls: 'The addresses of load balancers, Ingresses and routes, as a JSON array.',
    report: 'The path of the whole report, as JSON. Any logs that it quotes are in `logs.txt` beside it, at greater length.'
};
const PROGRESSIVE = 'Remove it: `strategy` shares traffic by the number of pods. To route by weight, deploy an Argo or Kruise Rollout.';
const NOT_NEEDED = 'Remove it: objects are applied as they are written.';
/** Inputs of Azure/k8s-deploy, with what to do instead. Ignoring one would deploy something else than was meant. */ const REFUSED_INPUTS = {
    action: 'Use `command`: `deploy`, `promote` or, for `reject`, `abort`.',
    percentage: 'Use `steps` with `strategy: canary`: `percentage: 20` is `steps: 0%, 20%, pause`.',
    'route-method': PROGRESSIVE,
    'traffic-split-method': PROGRESSIVE,
    'traffic-annotations': PROGRESSIVE,
    'version-switch-buffer': 'Give a duration in `steps`, such as `steps: 0%, 5m`.',
    'baseline-and-canary-replicas': PROGRESSIVE,
    imagepullsecrets: 'Use `pull-secrets`, which takes the same names, one a line.',
    'pull-images': NOT_NEEDED,
    'annotate-resources': NOT_NEEDED,
    'annotate-namespace': NOT_NEEDED,
    'server-side': 'Remove it: every apply is server-side.',
    force: 'Remove it: conflicts are always overwritten, and no object is deleted to get past an immutable field.',
    token: 'Use `github-token`.',
    'skip-tls-verify': "Put the cluster's certificate authority, or `insecure-skip-tls-verify`, in the kubeconfig.",
    'private-cluster': 'Use a runner that can reach the API server, or `proxy-url` in the kubeconfig.',
    'resource-group': 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`.',
    'resource-type': 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`.',
    name: 'Log in with azure/aks-set-context first, and leave `kubeconfig` at `auto`. To name a release, use `release`.'
};


/***/ }),

/***/ 8604:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ toJson),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** YAML refuses these characters, or takes them for line breaks, unless escaped. */ const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** JSON that is valid YAML too. The server reads an apply as YAML. */ function toJson(value) {
    return JSON.stringify(value).replace(UNSAFE_IN_YAML, (char)=>`\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Undefined for text that is no JSON. */ function parseJson(text) {
    try {
        return JSON.parse(text);
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 5473:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   Hn: () => (/* binding */ isTrue),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Lq: () => (/* binding */ isConfig),
/* harmony export */   QC: () => (/* binding */ displayName),
/* harmony export */   QE: () => (/* binding */ asRef),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   U4: () => (/* binding */ isNewer),
/* harmony export */   XJ: () => (/* binding */ isObserved),
/* harmony export */   hE: () => (/* binding */ workloadNamed),
/* harmony export */   lJ: () => (/* binding */ ownerRefsOf),
/* harmony export */   lW: () => (/* binding */ annotationOf),
/* harmony export */   o5: () => (/* binding */ isJob),
/* harmony export */   p8: () => (/* binding */ isDeleting),
/* harmony export */   qi: () => (/* binding */ isBuiltIn),
/* harmony export */   rI: () => (/* binding */ conditionOf),
/* harmony export */   sF: () => (/* binding */ withAnnotation),
/* harmony export */   t1: () => (/* binding */ isAnnotatedTrue),
/* harmony export */   vY: () => (/* binding */ beside),
/* harmony export */   yb: () => (/* binding */ conditionsOf),
/* harmony export */   zo: () => (/* binding */ groupKindOf)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8360);
// Kubernetes objects as plain JSON, and their identity.

function groupOf({ apiVersion }) {
    return apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0));
}
function groupKindOf(object) {
    const group = groupOf(object);
    return group ? `${object.kind}.${group}` : object.kind;
}
function kindOf(groupKind) {
    return groupKind.replace(/\..*/, '');
}
function refOf(object) {
    return {
        groupKind: groupKindOf(object),
        namespace: object.metadata.namespace,
        name: object.metadata.name
    };
}
/** The object of that kind and name in `object`'s namespace. */ function beside(object, groupKind, name) {
    return {
        groupKind,
        namespace: object.metadata.namespace,
        name
    };
}
/** An owner that is cluster-scoped is given the object's namespace too. */ function ownerRefsOf(object) {
    return (object.metadata.ownerReferences ?? []).map((owner)=>beside(object, groupKindOf(owner), owner.name));
}
function workloadNamed(holder, ref) {
    const { apiVersion = 'apps/v1', kind = 'Deployment', name } = ref ?? {};
    return name ? beside(holder, groupKindOf({
        apiVersion: String(apiVersion),
        kind
    }), name) : undefined;
}
function asRef(target) {
    return 'metadata' in target ? refOf(target) : target;
}
/** Equal for two values exactly when they name the same object. */ function idOf(target) {
    const { groupKind, namespace, name } = asRef(target);
    return `${groupKind}/${namespace ?? ''}/${name}`;
}
/** How a person names it: `Deployment/web`. */ function displayName(target) {
    const { groupKind, name } = asRef(target);
    return `${kindOf(groupKind)}/${name}`;
}
function annotationOf(object, name) {
    return object?.metadata.annotations?.[name];
}
function isAnnotatedTrue(object, name) {
    return /^\s*(true|yes|on)\s*$/i.test(annotationOf(object, name) ?? '');
}
function conditionsOf(object) {
    const conditions = object.status?.conditions;
    return Array.isArray(conditions) ? conditions.filter(_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4) : [];
}
function conditionOf(object, type) {
    return conditionsOf(object).find((condition)=>condition.type === type);
}
function isTrue(object, type) {
    return conditionOf(object, type)?.status === 'True';
}
function isDeleting(object) {
    return object.metadata.deletionTimestamp !== undefined;
}
/** Resource versions are decimal numbers of any length. Those that are not cannot be ordered. */ function isNewer(version = '', than = '') {
    return /^\d+$/.test(version) && /^\d+$/.test(than) && BigInt(version) > BigInt(than);
}
/** Whether its status is about its current spec. */ function isObserved(object) {
    const observed = object.status?.observedGeneration;
    return Number(observed ?? 0) >= (object.metadata.generation ?? 0);
}
const BUILT_IN_GROUP = /^(?:[a-z]*|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;
function isBuiltIn(object) {
    return BUILT_IN_GROUP.test(groupOf(object));
}
function isConfig(object) {
    return object.apiVersion === 'v1' && (object.kind === 'ConfigMap' || object.kind === 'Secret');
}
/** A custom kind may be called `Job` too. */ function isJob(object) {
    return groupKindOf(object) === 'Job.batch';
}
/** A copy with that annotation, or the object itself if it has it already. */ function withAnnotation(object, name, value) {
    if (value === undefined || object.metadata?.annotations?.[name] === value) return object;
    return {
        ...object,
        metadata: {
            ...object.metadata,
            annotations: {
                ...object.metadata?.annotations,
                [name]: value
            }
        }
    };
}


/***/ }),

/***/ 5672:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   Ah: () => (/* binding */ toDuration),
/* harmony export */   hP: () => (/* binding */ toChoice)
/* harmony export */ });
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5348);
/* harmony import */ var _combinations_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4470);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(8396);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6130);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1216);
/* harmony import */ var _image_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4401);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1179);
/* harmony import */ var _strategy_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8623);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3545);
// Inputs as people type them, to checked options.









const MAX_DURATION = 24 * 3_600_000;
const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const BOOLEANS = {
    yes: 'true',
    on: 'true',
    no: 'false',
    off: 'false'
};
function toDuration(name, text) {
    const ms = (0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E)(text);
    if (ms !== undefined && ms <= MAX_DURATION) return ms;
    if (ms !== undefined) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}: ${text}\` is too long.`, 'Give at most `24h`.');
    if (/^\d+$/.test(text)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}: ${text}\` has no unit.`, `Write \`${text}s\` or \`${text}m\`.`);
    throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}: ${text}\` is not a duration.`, 'Write it like `90s`, `10m` or `1h30m`.');
}
function toChoice(name, text, choices) {
    const word = text.trim().toLowerCase();
    const found = choices.find((choice)=>choice === (BOOLEANS[word] ?? word));
    if (found) return found;
    throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}: ${text}\` is not understood.`, `Use one of ${choices.map((c)=>`\`${c}\``).join(', ')}.`);
}
function toName(name, text) {
    if (text === undefined || DNS_LABEL.test(text)) return text;
    throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}: ${text}\` is not a valid name.`, 'Use up to 63 lower-case letters, digits and inner hyphens.');
}
/** One a line or comma-separated; a comma inside a glob's braces stays. */ function toList(text = '') {
    return text.split(/[\r\n]+/).filter((line)=>!line.trim().startsWith('#')).flatMap((line)=>line.split(/,(?![^{]*\})/)).map((item)=>item.trim().replace(/^-\s+/, '').replace(/^(["'])(.*)\1$/, '$2')).filter(Boolean);
}
function toImages(text) {
    const overrides = new Map();
    for (const item of toList(text)){
        const override = (0,_image_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOverride */ .qQ)(item);
        if (!override) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`images\` has \`${item}\`, which is not \`NAME:TAG\`, \`NAME@DIGEST\` or \`OLD=NEW\`.`, 'Names are lower-case. A missing tag is often a workflow variable that is not set.');
        }
        if ((overrides.get(override.name) ?? override).image !== override.image) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`images\` sets \`${override.name}\` twice.`, 'Keep one of the two.');
        }
        overrides.set(override.name, override);
    }
    return [
        ...overrides.values()
    ];
}
function textOf(read, name) {
    const fallback = _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .INPUTS */ .mc[name].default;
    const given = read(name)?.trim();
    if (given === '' && name === 'kubeconfig') {
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)('`kubeconfig` is empty.', "Check the secret's name, and that this job may read it: pull requests from forks and from Dependabot get no secrets, and an environment's secrets need `environment:` on the job.");
    }
    if (given === '' && fallback === _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .NOT_SET */ .nB) {
        throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}\` is given but empty.`, 'Set the variable that it comes from, or remove the input.');
    }
    const text = given || fallback;
    return text === _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .NOT_SET */ .nB ? undefined : text;
}
/** Throws a Fault for bad input. */ function parseOptions(read) {
    for (const [name, remedy] of Object.entries(_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .REFUSED_INPUTS */ .j$)){
        if (read(name)?.trim()) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)(`\`${name}\` is an input of Azure/k8s-deploy, not of this action.`, remedy);
    }
    const optional = (name)=>textOf(read, name);
    const text = (name)=>optional(name) ?? '';
    const duration = (name)=>toDuration(name, text(name));
    const choice = (name, choices)=>toChoice(name, text(name), choices);
    const flag = (name)=>choice(name, [
            'true',
            'false'
        ]) === 'true';
    const options = {
        kubeconfig: text('kubeconfig'),
        context: optional('context'),
        namespace: toName('namespace', optional('namespace')),
        command: choice('command', _commands_js__WEBPACK_IMPORTED_MODULE_8__/* .COMMANDS */ .L),
        manifests: toList(optional('manifests')),
        chart: (0,_chart_js__WEBPACK_IMPORTED_MODULE_0__/* .toChart */ .ML)(optional, toList(optional('values'))),
        resources: toList(optional('resources')),
        selector: optional('selector') && toList(text('selector')).join(','),
        images: toImages(optional('images')),
        variables: (0,_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .toVariables */ .Bk)(optional('variables')),
        pullSecrets: (0,_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .toPullSecrets */ .gJ)(optional('pull-secrets')),
        replaceNamespace: toName('replace-namespace', optional('replace-namespace')),
        deleteNamespace: flag('delete-namespace'),
        timeout: duration('timeout'),
        jobTimeout: optional('job-timeout') ? duration('job-timeout') : undefined,
        failFast: flag('fail-fast'),
        grace: duration('grace'),
        stableFor: text('stable-for').toLowerCase() === 'auto' ? 'auto' : duration('stable-for'),
        verify: optional('verify'),
        environmentUrl: optional('environment-url'),
        strategy: (0,_strategy_js__WEBPACK_IMPORTED_MODULE_6__/* .toStrategy */ .H$)(text('strategy'), optional('steps')),
        onPause: choice('on-pause', [
            'wait',
            'succeed',
            'fail'
        ]),
        release: toName('release', optional('release')),
        prune: flag('prune'),
        rollback: flag('rollback'),
        restartOnConfigChange: choice('restart-on-config-change', [
            'auto',
            'true',
            'false'
        ]),
        revision: optional('revision'),
        logs: choice('logs', [
            'auto',
            'always',
            'never'
        ]),
        comment: choice('comment', [
            'false',
            'true',
            'diff'
        ])
    };
    (0,_combinations_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCombinations */ .r)(options);
    return options;
}


/***/ }),

/***/ 8623:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ toStrategy),
/* harmony export */   o4: () => (/* binding */ checkStrategy),
/* harmony export */   r6: () => (/* binding */ percentAt),
/* harmony export */   uw: () => (/* binding */ stepText)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6130);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1216);
// The `strategy` and `steps` inputs.


const DEFAULT_STEPS = {
    canary: '0%, 25%',
    'blue-green': '0%'
};
function badStep(text, why, remedy) {
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`steps\` has \`${text}\`, ${why}.`, remedy);
}
function toStep(text) {
    if (text.toLowerCase() === 'pause') return {
        type: 'pause'
    };
    if (/^\d+(\.\d+)?\s*%$/.test(text)) return {
        type: 'share',
        percent: parseFloat(text)
    };
    const ms = (0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(text);
    if (ms) return {
        type: 'duration',
        ms
    };
    throw badStep(text, 'which is no share, duration or `pause`', 'Write it like `0%, 10%, 2m, pause, 50%`.');
}
function checkShares(name, steps) {
    let before = 0;
    for (const percent of steps.flatMap((step)=>step.type === 'share' ? [
            step.percent
        ] : [])){
        const text = `${percent}%`;
        if (name === 'blue-green' && percent > 0) throw badStep(text, 'but `blue-green` moves all traffic at once', 'Remove the share, or use `strategy: canary`.');
        if (percent >= 100) throw badStep(text, 'but the live pods stay until the end', 'Give less than `100%`, or `100%` as the last step.');
        if (percent < before) throw badStep(text, `after \`${before}%\``, 'Give the shares in rising order.');
        before = percent;
    }
}
/** Each run ends at a pause, or waits there, so the durations between two pauses must fit into one `timeout`. */ function checkDurations({ steps }, timeout) {
    let total = 0;
    for (const step of steps){
        total = step.type === 'pause' ? 0 : total + (step.type === 'duration' ? step.ms : 0);
        if (total >= timeout) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`steps\` waits for ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(total)}, but \`timeout\` is ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeout)}.`, 'Raise `timeout`: it covers the whole trial, and the rollout after it.');
    }
}
function checkStrategy(strategy, { command, timeout, chart, manifests }) {
    if (chart) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`strategy: ${strategy.name}\` is not supported with \`chart\`.`, 'Remove it, or render the chart with `helm template` and give the result as `manifests`.');
    if ([
        'deploy',
        'plan'
    ].includes(command) && manifests.length === 0) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`strategy: ${strategy.name}\` needs \`manifests\`.`, 'Give them in place of `resources` or `selector`, or remove `strategy`.');
    if ([
        'deploy',
        'plan',
        'promote'
    ].includes(command)) checkDurations(strategy, timeout);
}
/** Undefined for `rolling`. */ function toStrategy(given, stepsText) {
    const name = given.toLowerCase();
    if (name === 'rolling') {
        if (stepsText) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)('`steps` needs a `strategy`.', 'Add `strategy: canary` or `strategy: blue-green`.');
        return undefined;
    }
    if (name === 'basic') throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)("`strategy: basic` is Azure/k8s-deploy's name for it.", 'Use `strategy: rolling`, or remove it.');
    if (name !== 'canary' && name !== 'blue-green') throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`strategy: ${given}\` is not understood.`, 'Use one of `rolling`, `canary`, `blue-green`.');
    const texts = (stepsText ?? DEFAULT_STEPS[name]).split(/[,\r\n]/).map((text)=>text.trim().replace(/^-\s+/, ''));
    const all = texts.filter(Boolean).map(toStep);
    // Every trial ends with all traffic on the new version, so a last `100%` adds nothing.
    const steps = all.filter((step)=>!(step === all.at(-1) && step.type === 'share' && step.percent === 100));
    checkShares(name, steps);
    return {
        name,
        steps: steps[0]?.type === 'share' ? steps : [
            {
                type: 'share',
                percent: 0
            },
            ...steps
        ]
    };
}
function stepText(step) {
    return step.type === 'share' ? `${step.percent}%` : step.type === 'duration' ? (0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(step.ms) : 'pause';
}
/** The share that is in force at the step with that index. */ function percentAt({ steps }, index) {
    return steps.slice(0, index + 1).findLast((step)=>step.type === 'share')?.percent ?? 0;
}


/***/ }),

/***/ 3545:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ toVariables),
/* harmony export */   d9: () => (/* binding */ envValuesOf),
/* harmony export */   gJ: () => (/* binding */ toPullSecrets)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1216);
// The `variables` and `pull-secrets` inputs. Errors give a line's number and never its text, which may be a secret.

const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
const SECRET_NAME = /^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/;
const REGISTRY = /^(https?:\/\/)?[a-z\d*][a-z\d*.-]*(:\d+)?(\/[\w./-]*)?$/i;
function numberedLines(text = '') {
    return text.split(/\r\n?|\n/).map((line, index)=>[
            index + 1,
            line.trim().replace(/^-\s+/, '')
        ]).filter(([, line])=>line && !line.startsWith('#'));
}
function toVariables(text) {
    const variables = new Map();
    for (const [number, line] of numberedLines(text)){
        const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(line)?.map((part)=>part?.trim()) ?? [];
        if (!VARIABLE_NAME.test(name)) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`Line ${number} of \`variables\` is not \`NAME=value\` or \`NAME\`.`, "Give one a line, named with letters, digits and `_`. For a secret or a value of several lines, set it in the step's `env` and list only its name.");
        }
        if (variables.has(name)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`\`variables\` lists \`${name}\` twice.`, 'Keep one of the two.');
        variables.set(name, {
            name,
            value
        });
    }
    return [
        ...variables.values()
    ];
}
function toPullSecrets(text) {
    const secrets = new Map();
    for (const [number, line] of numberedLines(text)){
        const words = line.split(/\s+/);
        const [registry = '', user = '', variable = ''] = words;
        const isLogin = words.length === 3 && REGISTRY.test(registry) && !user.includes(':') && VARIABLE_NAME.test(variable);
        if (!isLogin && !SECRET_NAME.test(line)) {
            throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`Line ${number} of \`pull-secrets\` is not \`NAME\` or \`REGISTRY USER VARIABLE\`.`, "Write it like `ghcr.io acme-bot PULL_TOKEN`, with the password in that variable of the step's `env`. A missing word is often a workflow variable that is not set.");
        }
        if (isLogin && secrets.has(`//${registry}`)) throw (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`\`pull-secrets\` has two logins for \`${registry}\`.`, 'Keep one, or add a path to each.');
        secrets.set(isLogin ? `//${registry}` : line, isLogin ? {
            registry,
            user,
            variable
        } : line);
    }
    return [
        ...secrets.values()
    ];
}
/** What the step's `env` gives to the listed variables. */ function envValuesOf(variables, env) {
    return variables.flatMap(({ name, value })=>value === undefined && Object.hasOwn(env, name) && env[name] || []);
}


/***/ }),

/***/ 9377:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   ZH: () => (/* binding */ capitalize)
/* harmony export */ });
/** `1 pod`, `2 pods` */ function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
/** `a, b, c and 4 more` */ function listSome(items, most = 3) {
    const rest = items.length - most;
    return rest > 0 ? `${items.slice(0, most).join(', ')} and ${rest} more` : items.join(', ');
}
function capitalize(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}


/***/ }),

/***/ 7270:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  P: () => (/* binding */ diff_diffLines)
});

;// CONCATENATED MODULE: ../diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
// Adds `callback` to the event queue as a macrotask, much like setTimeout(callback, 0) would.
// Unlike setTimeout(callback, 0), this MessageChannel-based approach isn't delayed by timer
// clamping (at least 4ms per nested timer in browsers, 1ms per timer in Node). We want to avoid
// timer clamping because it would make jsdiff's async mode much much slower than sync mode for
// no good reason.
function enqueueTask(callback) {
    // The occasional setTimeout calls are a compromise to mitigate
    // https://bugs.webkit.org/show_bug.cgi?id=327531.
    // Without this workaround, async mode would be effectively sync inside a web worker in Safari.
    // Instead, we very occasionally yield just so that really long-running async diffs will
    // occasionally yield in Safari. We do it on every 10th call, but at most once per 50ms, so the
    // clamping adds at most a few percent to the time a diff takes in all environments.
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
        lastSetTimeoutTime = Date.now();
        setTimeout(callback, 0);
        return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
        // An open port would keep a Node process alive
        port1.close();
        callback();
    };
    port2.postMessage(undefined);
}
//# sourceMappingURL=yield.js.map
;// CONCATENATED MODULE: ../diff/libesm/diff/base.js

class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
            // The main Myers algorithm loop (henceforth "the main loop", implemented below via repeated
            // calls to execEditLength) produced components for the skeleton of the rump only (the rump
            // being each input minus its cut common prefix, and the skeleton the rump minus its dropped
            // tokens), as a back-to-front linked list. Walk it into an array in output order (detaching
            // the links as we go, so the components end up as plain objects), then reinstate the dropped
            // tokens and the cut prefix with expandDiscarded, before buildValues (which slices the
            // *original* token arrays by component count).
            let components = [];
            for (let component = lastComponent; component;) {
                const previous = component.previousComponent;
                delete component.previousComponent;
                components.push(component);
                component = previous;
            }
            components.reverse();
            if (plan) {
                components = this.expandDiscarded(components, plan, options);
            }
            let value = this.buildValues(components, newTokens, oldTokens);
            value = this.postProcess(value, options);
            if (callback) {
                enqueueTask(function () { callback(value); });
                return undefined;
            }
            else {
                return value;
            }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        // Tokens are compared in normalized form, but the returned change objects are built from the
        // original tokens.
        const oldNormalizedAll = oldTokens.map(token => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map(token => this.normalizeToken(token, options));
        // A token that occurs (post-normalization) on only one side must be an insertion or a
        // deletion: no common subsequence can contain it, since every token of a common
        // subsequence occurs on both sides. Dropping such tokens before diffing therefore leaves
        // every possible match intact while shrinking the N and the D of the O(ND) main loop; the
        // dropped tokens are reinstated afterwards. The maximal common prefix is cut first so that
        // the occurrence scan only has to look at the part that changed - the unoptimised algorithm
        // consumes a common prefix in linear time anyway, so cutting it is not itself a speedup.
        // The common suffix is deliberately left in place - see the comment at the cut in
        // buildDiscardPlan.
        const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        // So long as we were able to generate a `plan`, the main loop then runs on the skeleton.
        // All lengths from here on are skeleton lengths.
        const oldNormalized = plan
            ? (plan.discard.oldSkNorm)
            : oldNormalizedAll;
        const newNormalized = plan
            ? (plan.discard.newSkNorm)
            : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan) {
            // The dropped tokens (representing guaranteed insertions or deletions) cost one edit each:
            maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
        }
        // If the discard step has ALREADY used our full quota of edits - or if the maxEditLength
        // provided by the caller was negative, for some reason - then abort immediately:
        if (maxEditLength < 0) {
            if (callback) {
                enqueueTask(function () { callback(undefined); });
            }
            return undefined;
        }
        // Seed editLength = 0, i.e. the content starts with the same values
        const initialPath = { oldPos: -1, lastComponent: undefined };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // The main loop's inputs are unchanged; the full inputs differ only by dropped tokens.
            return done(initialPath.lastComponent);
        }
        // bestPath[offset + k] holds the furthest-reaching path on diagonal k = oldPos - newPos.
        // Positions range over -1 <= oldPos < oldLen and -1 <= newPos < newLen, so the edit graph has
        // the oldLen + newLen + 1 diagonals -newLen..oldLen, and the loop below never leaves them: a
        // path that reaches an edge of the graph stops the exploration beyond it (see
        // minDiagonalToConsider and maxDiagonalToConsider). The loop also reads k - 1 and k + 1, hence
        // one spare slot on each side. Diagonals go negative, and JavaScript engines store negative
        // array indices as ordinary named properties rather than as array elements, which would make
        // every lookup in the loop a slow dictionary access; the offset keeps every index within
        // [0, oldLen + newLen + 2].
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // The seed path may already sit on an edge of the graph (one text empty, or a prefix of the
        // other). Apply the same rule as the loop below; otherwise the first iteration would read one
        // slot before the start of bestPath when the new text is empty.
        if (initialPath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
            minDiagonalToConsider = 1;
        }
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            // k here represents the number of a diagonal in the edit graph
            // (The variable name k is chosen to match the Myers diff paper)
            for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
                let basePath;
                const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k - 1] = undefined;
                }
                const canAdd = addPath && addPath.oldPos - k < newLen;
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(basePath.lastComponent) || true;
                }
                else {
                    bestPath[offset + k] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                enqueueTask(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                });
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right;
        }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
        // Only strings have a case. Tokens can be any value in diffArrays, which has no ignoreCase
        // option but may still be passed one, so leave other tokens alone rather than throwing.
        if (options.ignoreCase && typeof token === 'string') {
            return token.toLowerCase();
        }
        return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
            return undefined;
        }
        if (this.equals !== Diff.prototype.equals) {
            return undefined;
        }
        // Cut the maximal common prefix, so that the occurrence scan below only looks at the part
        // that changed after it. The comparison here is the same one the main loop's seed path uses
        // to consume the prefix, so this cuts exactly the unoptimised algorithm's first equal run.
        // Note that the common *suffix* cannot be cut the same way: the unoptimised algorithm's final
        // equal run is whatever its chosen alignment matches last, which is not necessarily the
        // maximal common suffix (e.g. diffChars('aa', 'ba') produces [insert 'b'][equal 'a']
        // [delete 'a'], matching the old leading 'a' against the new trailing 'a' and deleting the
        // old trailing 'a' - cutting the suffix would force [delete 'a'][insert 'b'][equal 'a']
        // instead), so forcing the suffix to the ends would change which minimal edit script gets
        // picked.
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
            prefixLen++;
        }
        // The values occurring anywhere in each side's rump; a rump token whose value is absent from
        // the other side's set is dropped.
        const oldValues = new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
            oldValues.add(oldNormalized[i]);
        }
        const newValues = new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
            newValues.add(newNormalized[i]);
        }
        // Set equality agrees with === except for NaN, which never matches and must be dropped even
        // if it occurs on both sides. Remember where each retained token sat in its input.
        function buildSkeleton(norm, otherValues) {
            const skNorm = [];
            const skToOrig = [];
            for (let i = prefixLen; i < norm.length; i++) {
                if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
                    skNorm.push(norm[i]);
                    skToOrig.push(i);
                }
            }
            return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
            prefixLen,
            discard: {
                oldSkNorm: oldS.skNorm,
                newSkNorm: newS.skNorm,
                oldSkToOrig: oldS.skToOrig,
                newSkToOrig: newS.skToOrig,
                discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
                discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
            }
        };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
        const { prefixLen, discard } = plan;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count, added, removed) {
            if (options.oneChangePerToken) {
                for (let i = 0; i < count; i++) {
                    out.push({ added, removed, count: 1 });
                }
            }
            else if (count) {
                out.push({ added, removed, count });
            }
        }
        emit(prefixLen, false, false);
        // Next skeleton index unconsumed on each side.
        let skOld = 0, skNew = 0;
        // Each "gap" between matches (i.e. conserved/equal/unchanged tokens) begins just after the
        // previous match on each side.
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
            if (component.added) {
                skNew += component.count;
            }
            else if (component.removed) {
                skOld += component.count;
            }
            else {
                let equalCount = 0;
                for (let i = 0; i < component.count; i++) {
                    const oldGapEnd = discard.oldSkToOrig[skOld++];
                    const newGapEnd = discard.newSkToOrig[skNew++];
                    if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                        // Everything since the previous match is an edit, whether it came from the skeleton
                        // or was discarded. Emit removals first, as in the unoptimised diff.
                        emit(equalCount, false, false);
                        equalCount = 0;
                        emit(oldGapEnd - oldGapStart, false, true);
                        emit(newGapEnd - newGapStart, true, false);
                    }
                    equalCount++;
                    oldGapStart = oldGapEnd + 1;
                    newGapStart = newGapEnd + 1;
                }
                emit(equalCount, false, false);
            }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(components, newTokens, oldTokens) {
        // The components arrive in output order, covering the full inputs (the dropped tokens and the
        // cut prefix have already been reinstated), so walking them in order walks both token arrays.
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}
//# sourceMappingURL=base.js.map
;// CONCATENATED MODULE: ../diff/libesm/diff/line.js


class LineDiff extends Diff {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ../diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __nccwpck_require__(9697);
;// CONCATENATED MODULE: ./src/report/diff.js
// An object's changed fields as the lines of a diff.


const WIDTH = 400;
/** Keeps the time linear. Past it, the whole value shows as replaced. */ const MOST_EDITS = 300;
function rowsOf(value) {
    return value === undefined ? [] : (0,plain/* linesOf */.Dx)(value.replace(/\n$/, ''));
}
function hunksOf(before, after) {
    const options = {
        context: 2,
        maxEditLength: MOST_EDITS
    };
    const patch = before && after ? structuredPatch('', '', before, after, '', '', options) : undefined;
    if (!patch) return [
        ...rowsOf(before).map((row)=>`-${row}`),
        ...rowsOf(after).map((row)=>`+${row}`)
    ];
    const endsAlike = before?.endsWith('\n') === after?.endsWith('\n');
    return patch.hunks.flatMap(({ lines }, index)=>[
            ...index ? [
                ' \u2026'
            ] : [],
            ...lines.filter((line)=>!endsAlike || !line.startsWith('\\')).map((line)=>(0,plain/* linesOf */.Dx)(line).join(''))
        ]);
}
/** Where two long lines begin to differ, less some context. */ function firstDifference(before = '', after = '') {
    let same = 0;
    while(same < before.length && before[same] === after[same])same++;
    return same > WIDTH / 2 ? same - 40 : 0;
}
function linesOfField({ path, before, after, hidden }, withValues) {
    const name = (0,plain/* oneLine */.TN)(path, WIDTH);
    if (hidden || !withValues) {
        const sign = before === undefined ? '+' : after === undefined ? '-' : '!';
        return [
            `${sign} ${name}${hidden ? ' (value hidden)' : ''}`
        ];
    }
    if (before?.includes('\n') || after?.includes('\n')) {
        const sign = before === undefined ? '+' : after === undefined ? '-' : ' ';
        return [
            `${sign} ${name}:`,
            ...hunksOf(before, after).map((line)=>`${line.charAt(0)}   ${line.slice(1)}`)
        ];
    }
    const skip = firstDifference(before, after);
    const side = (sign, value)=>value === undefined ? [] : [
            `${sign} ${name}: ${skip ? '\u2026' : ''}${(0,plain/* linesOf */.Dx)(value.slice(skip)).join(' ')}`
        ];
    return [
        ...side('-', before),
        ...side('+', after)
    ];
}
/** Each line starts with `+`, `-`, a space, or `!` for a field that changes and whose values are not shown. */ function diff_diffLines(fields, withValues) {
    return fields.flatMap((field)=>linesOfField(field, withValues)).map((line)=>(0,plain/* clip */.$Q)(line, WIDTH));
}


/***/ }),

/***/ 8201:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9697);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7381);


/** One plain line: the verdict and its first cause. */ function headline(report) {
    const [cause] = report.causes;
    const line = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cause ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(report)}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .statementOf */ .T8)(cause)}` : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(report), 1000);
    // GitHub refuses a status with characters beyond the basic plane.
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCommands */ .g9)(line.replaceAll('`', '').replace(/[\u{10000}-\u{10FFFF}]/gu, '?'));
}


/***/ }),

/***/ 773:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ historyLine),
/* harmony export */   P: () => (/* binding */ historyBlocks)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6340);
// The deploys of a release, newest first.

const WIDTH = 200;
const SHORT_COMMIT = 7;
function resultOf({ result, restores }) {
    const ending = result === 'progressing' ? 'not finished' : result.replace('-', ' ');
    return restores === undefined ? ending : `${ending}, back to ${restores}`;
}
function historyBlocks({ history = [] }) {
    const rows = history.map((deploy)=>[
            String(deploy.number),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(deploy.time, WIDTH),
            deploy.commit ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(deploy.commit.slice(0, SHORT_COMMIT)) : '',
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(deploy.actor ?? '', WIDTH),
            deploy.run ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)(deploy.run, WIDTH) : '',
            deploy.images.map((image)=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(image, WIDTH)).join(' '),
            resultOf(deploy)
        ]);
    return rows.length > 0 ? [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)([
            'Number',
            'Time',
            'Commit',
            'Actor',
            'Run',
            'Images',
            'Result'
        ], rows)
    ] : [];
}
function historyLine(deploy) {
    const { number, time, commit, actor, run, images } = deploy;
    return [
        number,
        time,
        resultOf(deploy),
        commit?.slice(0, SHORT_COMMIT),
        actor,
        images.join(' '),
        run
    ].filter(Boolean).join('  ');
}


/***/ }),

/***/ 9323:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** Whole logs have a file of their own. */ function renderJson(report) {
    return `${JSON.stringify(report, (key, value)=>key === 'whole' ? undefined : value, 2)}\n`;
}


/***/ }),

/***/ 9023:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ld: () => (/* binding */ progressLines),
/* harmony export */   QS: () => (/* binding */ reportLines),
/* harmony export */   oE: () => (/* binding */ jobLogGroups)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7270);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(773);
/* harmony import */ var _on_call_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4905);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9697);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8068);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7381);
// Progress and the report as plain lines, none of which can be a workflow command.






const WIDTH = 2000;
const FULL_CAUSES = 20;
const LOG_LINES = 30;
const JOB_LOG_LINES = 500;
const ROWS = 20;
const DIFF_LINES = 2000;
function indented(lines) {
    return lines.map((line)=>`  ${line}`);
}
function nonEmptyLines(...lines) {
    return lines.flatMap((line)=>line ? [
            (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(line, WIDTH)
        ] : []);
}
function titled(title, lines) {
    return lines.length ? [
        title,
        ...indented(lines)
    ] : [];
}
function withheldLines({ withheldLog }) {
    return nonEmptyLines(withheldLog && `Log not shown: ${withheldLog.reason.replace(/\.$/, '')}. To see it: ${withheldLog.command}`);
}
function quoted(text, most = LOG_LINES) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .tailOf */ .Cj)(text, most, WIDTH).map((line)=>`| ${line}`);
}
function causeHead(cause, report) {
    const aside = [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .extentOf */ .OY)(cause, report),
        cause.location && (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(cause.location)
    ].filter(Boolean).join(', ');
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .statementOf */ .T8)(cause) + (aside && ` (${aside})`), WIDTH);
}
function causeBody(cause) {
    const { detail, output, remedy } = cause;
    return [
        ...output ? [
            'End of its output:',
            ...quoted(output)
        ] : nonEmptyLines(detail),
        ...[
            cause.log ?? [],
            cause.otherLogs ?? []
        ].flat().flatMap(({ pod, container, text })=>text.trim() ? [
                ...nonEmptyLines(`Log of container ${container} in ${pod}:`),
                ...quoted(text)
            ] : []),
        ...withheldLines(cause),
        ...nonEmptyLines(...(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .eventsOf */ .XL)(cause).map((event)=>`Event ${event}`), `What to do: ${remedy}`)
    ];
}
function causeParagraphs(causes, report, label) {
    const head = (cause)=>`${label}: ${causeHead(cause, report)}`;
    return [
        ...causes.slice(0, FULL_CAUSES).map((cause)=>titled(head(cause), causeBody(cause))),
        causes.slice(FULL_CAUSES).map(head)
    ];
}
function rowsOf(title, items, render) {
    const lines = items.map((item)=>(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(render(item), WIDTH));
    return titled(title, (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLines */ .UV)(lines, ROWS));
}
function noticeLine({ text, location }) {
    return location ? `${text} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(location)})` : text;
}
function planLines(report) {
    return report.objects.filter(_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .isChanged */ .Hq).flatMap((object)=>[
            ...nonEmptyLines(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(object, report)}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .changeOf */ .C2)(object, report)}`),
            ...indented((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLines */ .UV)((0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffLines */ .P)(object.diff ?? [], true), DIFF_LINES))
        ]);
}
function progressLines(progress) {
    if (progress.type === 'output') return quoted(progress.masked).map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9);
    if (progress.type !== 'problem') return nonEmptyLines(progress.type === 'phase' ? progress.title : progress.text).map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9);
    return [
        `Problem: ${causeHead(progress.cause)}`,
        ...indented(nonEmptyLines(progress.cause.detail))
    ].map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9);
}
/** Each Job's log, for a group that the runner folds. A terminal cannot fold, so it gets only the end. */ function jobLogGroups({ jobLogs = [] }, isFolded) {
    return jobLogs.map((job)=>{
        const { log, object } = job;
        const lines = log ? quoted(isFolded && log.whole || log.text, JOB_LOG_LINES) : withheldLines(job);
        return {
            title: (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`Log of ${object}`, WIDTH)),
            lines: lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9)
        };
    });
}
/** The verdict comes last, where a terminal leaves it in view. */ function reportLines(report) {
    const stateLine = (object, change)=>`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(object, report)}: ${[
            change,
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .stateOf */ .L4)(object),
            object.message
        ].filter(Boolean).join(', ')}`;
    const wayBack = (0,_on_call_js__WEBPACK_IMPORTED_MODULE_2__/* .rollbackAdviceOf */ .Il)(report);
    const waiting = report.objects.filter((object)=>!(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .isDone */ .$L)(object) && object.state !== 'skipped');
    const paragraphs = [
        report.command === 'plan' ? planLines(report) : rowsOf('Not ready:', waiting, stateLine),
        rowsOf('Failed pods:', report.failedPods, ({ pod, container, reason })=>{
            return `${pod}${container ? ` (${container})` : ''}: ${reason}`;
        }),
        rowsOf('Unbound PVCs:', report.unboundPvcs, ({ claim, phase, why })=>`${claim} (${phase}): ${why}`),
        (0,_trials_js__WEBPACK_IMPORTED_MODULE_4__/* .trialLines */ .C1)(report),
        rowsOf('Deploys:', report.history ?? [], _history_js__WEBPACK_IMPORTED_MODULE_1__/* .historyLine */ .J),
        rowsOf('Notes:', (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeNotices */ .UD)(report.notes), noticeLine),
        rowsOf('Warnings:', report.warnings, noticeLine),
        rowsOf('Addresses:', report.urls, String),
        ...causeParagraphs(report.causes, report, 'Cause'),
        rowsOf('Rollback:', report.rollback?.objects ?? [], (object)=>stateLine(object, (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .changeOf */ .C2)(object, report))),
        ...causeParagraphs(report.rollback?.causes ?? [], report, 'In the rollback'),
        nonEmptyLines((0,_on_call_js__WEBPACK_IMPORTED_MODULE_2__/* .impactOf */ .ux)(report), (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .meaningOf */ .Pr)(report), (0,_on_call_js__WEBPACK_IMPORTED_MODULE_2__/* .commitsOf */ .g3)(report), wayBack && `To go back: ${wayBack.command}`, `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictOf */ .Vj)(report)} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .factsOf */ .xS)(report).join('; ').replaceAll('`', '')})`)
    ];
    return paragraphs.flatMap((lines)=>lines.length ? [
            '',
            ...lines.map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCommands */ .g9)
        ] : []);
}


/***/ }),

/***/ 7389:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ renderLogsFile)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9697);

/** All that was read of each log that the report quotes. Empty if it quotes none. */ function renderLogsFile({ causes, rollback, jobLogs = [] }) {
    const logs = [
        ...[
            ...causes,
            ...rollback?.causes ?? []
        ].flatMap(({ log, otherLogs = [] })=>[
                log ?? [],
                otherLogs
            ].flat()),
        ...jobLogs.flatMap(({ log })=>log ?? [])
    ];
    const sections = logs.map(({ pod, container, text, whole = text })=>(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(`==> container ${container} in ${pod} <==\n${whole}\n`).join('\n'));
    return [
        ...new Set(sections)
    ].join('\n');
}


/***/ }),

/***/ 6340:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9697);
// Markdown in which foreign text stays text.

const WORD = /([^\s"'`\\|<>()[\],;]+)/;
/** GitHub makes links, mentions and emoji of these even when they are escaped, but not inside code. */ const ACTIVE = /@|:\/\/|www\.|(?:#|gh-)\d|(?<!\w):[\w+-]+:|mailto:|xmpp:/i;
const SPECIAL = /[\\*[\]~$#]|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])/g;
const BLOCK_START = /^(?:[-+=]|\d+[.)](?= |$))/;
function escape(plain) {
    return plain.replace(SPECIAL, '\\$&').replace(/[&<>`|]/g, (char)=>`&#${char.charCodeAt(0)};`);
}
function piecesOf(plain) {
    if (!ACTIVE.test(plain)) return [
        {
            text: plain,
            isCode: false
        }
    ];
    return plain.split(WORD).map((part, index)=>({
            text: part,
            isCode: index % 2 === 1 && ACTIVE.test(part)
        }));
}
function inline(pieces) {
    // Two spans side by side would read as one run of backticks.
    const runs = [];
    for (const piece of pieces){
        const last = runs.at(-1);
        if (last?.isCode === piece.isCode) last.text += piece.text;
        else if (piece.text) runs.push({
            ...piece
        });
    }
    const markdown = runs.map((run)=>run.isCode ? `\`${run.text}\`` : escape(run.text)).join('');
    return markdown.replace(BLOCK_START, (start)=>`${start.slice(0, -1)}\\${start.slice(-1)}`);
}
/** Shows as it is, on one line. */ function text(foreign, most) {
    return inline(piecesOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(foreign, most)));
}
/** One of our sentences, in which backticks mark code. */ function sentence(ours, most) {
    const parts = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(ours, most).split(/`([^`]+)`/);
    return inline(parts.flatMap((part, index)=>index % 2 ? [
            {
                text: part,
                isCode: true
            }
        ] : piecesOf(part)));
}
function code(foreign, most) {
    return inline([
        {
            text: (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(foreign, most).replaceAll('`', "'"),
            isCode: true
        }
    ]);
}
/** Only an http(s) address with no user in it becomes a link, and it shows where it leads. */ function link(url, most) {
    const isSafe = url.length <= most && /^https?:\/\/[\w.:[\]-]+(?:[/?#][\w.~:/?#=%+,;!$*@-]*)?$/i.test(url);
    return isSafe ? `<${url}>` : code(url, most);
}
function codeBlock(content, language = 'text') {
    // A fence can be no longer than 255.
    const body = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(content.join('\n')).join('\n').replace(/`{100,}/g, `${'`'.repeat(99)}\u2026`);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run)=>Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** Cells are Markdown. A column that is empty throughout is left out. */ function table(headers, rows) {
    const used = headers.map((_, column)=>rows.some((cells)=>cells[column]));
    // Any pipe left is inside code, where parsers disagree on one that follows a backslash.
    const cell = (markdown)=>markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
    const row = (cells)=>`| ${cells.flatMap((c, i)=>used[i] ? [
                cell(c)
            ] : []).join(' | ')} |`;
    return [
        headers,
        headers.map(()=>':--'),
        ...rows
    ].map(row).join('\n');
}
/** The label is HTML, so it must be our own words. */ function folded(label, blocks) {
    return [
        `<details><summary>${label}</summary>`,
        ...blocks,
        '</details>'
    ].join('\n\n');
}
/** A heading and its blocks, or nothing if there are none. */ function section(heading, blocks) {
    return blocks.length ? [
        `### ${heading}`,
        ...blocks
    ] : [];
}


/***/ }),

/***/ 4905:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Il: () => (/* binding */ rollbackAdviceOf),
/* harmony export */   g3: () => (/* binding */ commitsOf),
/* harmony export */   ux: () => (/* binding */ impactOf)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(902);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9377);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7381);
// What whoever is on call asks first: are users affected, which commit is live, and how do I go back?



/** Which pods of a workload are ready. The worst comes first. */ const SERVING = [
    'none',
    'both',
    'new',
    'unchanged',
    'previous',
    'restored'
];
const SENTENCES = {
    none: (names)=>`No pod of ${names} is ready.`,
    both: (names, { fresh, old, wanted })=>`${names}: both versions serve, with ${fresh + old} pods ready (${fresh} new) for ${wanted} wanted.`,
    new: (names, { fresh, wanted })=>`${names}: the new version is live, ${fresh} of ${wanted} ready.`,
    unchanged: (names, { fresh, wanted })=>`${names}: not changed by this run, ${fresh} of ${wanted} ready.`,
    previous: (names, { old, wanted })=>`${names}: the previous version still serves, ${old} of ${wanted}.`,
    restored: (names, { old, wanted })=>`${names}: the previous version serves again, ${old} of ${wanted}.`
};
const CAN_BE_UNDONE = [
    'deploy',
    'wait',
    'status',
    'promote',
    'restart'
];
const SHORT_COMMIT = 7;
function readyPods({ revisions = [] }, isNew) {
    return revisions.flatMap((revision)=>revision.isNew === isNew ? revision.pods : []).filter((pod)=>pod.ready).length;
}
/** `isRestored`: the row's newest revision is the previous version. */ function workloadOf(row, isRestored) {
    const [fresh, old] = [
        readyPods(row, !isRestored),
        readyPods(row, isRestored)
    ];
    const onlyOld = isRestored ? 'restored' : 'previous';
    const onlyFresh = row.change === 'unchanged' ? 'unchanged' : 'new';
    const serving = fresh ? old ? 'both' : onlyFresh : old ? onlyOld : 'none';
    return {
        name: row.name,
        serving,
        fresh,
        old,
        wanted: row.replicas ?? 0
    };
}
/** The workloads that the run changed or that are not ready, as they are after any rollback. */ function workloadsOf(report) {
    const isUndo = report.command === 'rollback' || report.command === 'abort';
    const undone = new Map(report.rollback?.objects.map((row)=>[
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(row, report),
            row
        ]));
    const verifyFailed = report.causes.some(({ code })=>code === 'verify-failed');
    return report.objects.flatMap((row)=>[
            row,
            ...row.parts ?? []
        ]).flatMap((row)=>{
        const later = undone.get((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(row, report));
        if (later?.state === 'gone') return [];
        if (later?.revisions) return later.replicas ? [
            workloadOf(later, true)
        ] : [];
        const matters = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(row) || !(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isDone */ .$L)(row) || verifyFailed && !row.change;
        return row.replicas && matters ? [
            workloadOf(row, isUndo)
        ] : [];
    });
}
function isClusterUnobserved({ causes, rollback }) {
    return [
        ...causes,
        ...rollback?.causes ?? []
    ].some(({ code })=>_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCESS_CODES */ .A4.includes(code));
}
/** Ready pods serve nobody while their Service leads nowhere. A fault that was only predicted has changed nothing. */ function unreachableIn({ causes, changed, command, rollback }) {
    if (command === 'plan' || rollback?.result === 'succeeded') return [];
    const names = causes.flatMap(({ code, object = '' })=>code === 'port-closed' || code === 'no-endpoints' && changed ? [
            object
        ] : []);
    return names.length > 0 ? [
        `Traffic does not arrive through ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)([
            ...new Set(names)
        ])}.`
    ] : [];
}
/** Whether users are affected. Undefined for a run that passed, or that says nothing about pods. */ function impactOf(report) {
    const { passed, command, changed, objects } = report;
    if (passed) return undefined;
    if (isClusterUnobserved(report)) return changed ? 'Whether users are affected is not known: the cluster does not answer.' : undefined;
    const byServing = Map.groupBy(workloadsOf(report), ({ serving })=>serving);
    const sentences = SERVING.flatMap((serving)=>{
        const alike = byServing.get(serving);
        if (!alike) return [];
        const sum = (field)=>alike.reduce((total, each)=>total + each[field], 0);
        const names = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(alike.map(({ name })=>name));
        return SENTENCES[serving](names, {
            fresh: sum('fresh'),
            old: sum('old'),
            wanted: sum('wanted')
        });
    });
    const all = [
        ...unreachableIn(report),
        ...sentences
    ];
    if (all.length > 0) return all.join(' ');
    const stoppedEarly = objects.some(({ state })=>state === 'skipped');
    const wroteOnlyTasks = objects.every((row)=>!(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(row) || row.kind === 'Job' || row.startedMs !== undefined && !row.revisions);
    return command === 'deploy' && changed && stoppedEarly && wroteOnlyTasks && objects.some(({ kind })=>kind === 'Job') ? 'The run stopped before it updated any workload, so what ran before still runs.' : undefined;
}
function commitsOf(report) {
    const { live, failed } = report.commits ?? {};
    const isPreviousLive = !isClusterUnobserved(report) && workloadsOf(report).every(({ serving })=>![
            'none',
            'both',
            'new'
        ].includes(serving));
    const line = [
        live && `${isPreviousLive ? 'Live' : 'Last good'} commit: \`${live.slice(0, SHORT_COMMIT)}\`.`,
        failed && `Failed commit: \`${failed.slice(0, SHORT_COMMIT)}\`.`
    ];
    return line.filter(Boolean).join(' ') || undefined;
}
/** Going back a revision after a mere change of replicas would undo an earlier deploy. */ function hasNewRevision({ change, diff = [], revisions, replicas }) {
    if (!revisions || replicas === undefined) return false;
    const isRolled = change === 'restarted' || diff.some(({ path })=>path.startsWith('spec.template'));
    return isRolled || revisions.some(({ isNew, pods })=>!isNew && pods.length > 0);
}
function inputsToGoBack(report) {
    const { release, record, objects, rollback, target, command } = report;
    const restored = rollback?.objects.filter((row)=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rollbackChangeOf */ .sP)(row) === 'restored') ?? [];
    const undone = new Set(restored.map((row)=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(row, report)));
    const left = objects.filter((row)=>!undone.has((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(row, report)));
    const isUpdate = left.some((row)=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(row) && row.change !== 'created' && row.kind !== 'Job');
    if (release && command === 'deploy' && isUpdate && record?.hasGoodDeploy !== false) return [
        'release',
        release
    ];
    const names = left.filter(hasNewRevision).map(({ kind, name, namespace })=>[
            ...namespace === target?.namespace ? [] : [
                namespace
            ],
            kind.toLowerCase(),
            name
        ].join('/'));
    return names.length > 0 ? [
        'resources',
        names.join(',')
    ] : undefined;
}
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
/** The step and the command that go back, where this run left something to go back from. */ function rollbackAdviceOf(report) {
    const { command, result, rollback, target, record } = report;
    const hasFailed = result === 'failed' || result === 'timed-out' || result === 'cancelled';
    const isSettled = rollback?.result === 'succeeded' || rollback?.result === 'superseded';
    const inputs = hasFailed && !isSettled && CAN_BE_UNDONE.includes(command) ? inputsToGoBack(report) : undefined;
    if (!inputs || !target) return undefined;
    const [name, value] = inputs;
    // Manifests that name their own namespace keep their record there.
    const namespace = name === 'release' && record?.namespace || target.namespace;
    const where = namespace === target.namespace ? '' : `, \`namespace: ${namespace}\``;
    const words = [
        ...target.context ? [
            '--context',
            target.context
        ] : [],
        '--namespace',
        namespace,
        `--${name}`,
        value
    ];
    return {
        step: `run this action with \`command: rollback\`${where} and \`${name}: ${value}\``,
        command: `rollout-gate rollback ${words.map(shellWord).join(' ')}`
    };
}


/***/ }),

/***/ 3004:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __nccwpck_require__(6340);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __nccwpck_require__(9697);
// EXTERNAL MODULE: ./src/report/wording.js
var wording = __nccwpck_require__(7381);
;// CONCATENATED MODULE: ./src/report/causes.js
// Causes as Markdown: what happened, the evidence, what to do.



const OPEN_LOG_LINES = 16;
const MOST_EVENTS = 10;
function textBlocks(label, printed, { logLines, width }) {
    if (!printed.trim()) return [
        `${label} is empty.`
    ];
    const lines = (0,plain/* tailOf */.Cj)(printed, logLines, width);
    const open = (0,plain/* tailOf */.Cj)(printed, Math.min(logLines, OPEN_LOG_LINES), width);
    return [
        `${label}:`,
        (0,markdown/* codeBlock */.DV)(open),
        ...lines.length > open.length ? [
            (0,markdown/* folded */.TM)('More of it', [
                (0,markdown/* codeBlock */.DV)(lines)
            ])
        ] : []
    ];
}
function logBlocks({ output, log, otherLogs = [], withheldLog }, page) {
    const { width } = page;
    const blocksOf = ({ pod, container, text })=>textBlocks(`Log of container ${(0,markdown/* code */.aY)(container, width)} in ${(0,markdown/* code */.aY)(pod, width)}`, text, page);
    const reason = withheldLog && (0,markdown/* sentence */.em)(withheldLog.reason, width).replace(/\.$/, '');
    return [
        ...output ? textBlocks('End of its output', output, page) : [],
        ...log ? blocksOf(log) : [],
        ...log?.whole ? [
            'The longer log is in `logs.txt`, beside the file that the `report` output names.'
        ] : [],
        ...otherLogs.length ? [
            (0,markdown/* folded */.TM)('Logs of other new pods', otherLogs.flatMap(blocksOf))
        ] : [],
        ...withheldLog ? [
            `**Log not shown:** ${reason}. To see it: ${(0,markdown/* code */.aY)(withheldLog.command, width)}`
        ] : []
    ];
}
function eventBlocks(cause, { width }) {
    const events = (0,wording/* eventsOf */.XL)(cause).slice(-MOST_EVENTS);
    const list = events.map((event)=>`- ${(0,markdown/* text */.Qq)(event, width)}`).join('\n');
    if (!list) return [];
    // They are the only evidence where there is no other.
    return [
        cause.detail || cause.log ? (0,markdown/* folded */.TM)(`Events (${events.length})`, [
            list
        ]) : list
    ];
}
/** The server's words are about a pod template, since a plan runs no pod, and the remedy refers to them. */ function isPredictedRefusal({ code }, { command }) {
    return command === 'plan' && [
        'pod-security',
        'limit-range',
        'quota-exceeded'
    ].includes(code);
}
function inFull(cause, number, page) {
    const { width, evidence, report } = page;
    const where = [
        (0,markdown/* text */.Qq)(cause.object ?? '', width),
        (0,markdown/* text */.Qq)((0,wording/* extentOf */.OY)(cause, report), width),
        cause.location && (0,markdown/* code */.aY)((0,wording/* formatLocation */.j$)(cause.location), width)
    ].filter(Boolean);
    return [
        `### ${number}${(0,markdown/* sentence */.em)(cause.title, width)}`,
        ...where.length ? [
            where.join(' \u00b7 ')
        ] : [],
        ...(evidence || isPredictedRefusal(cause, report)) && cause.detail && !cause.output ? [
            `> ${(0,markdown/* text */.Qq)(cause.detail, width)}`
        ] : [],
        ...evidence ? logBlocks(cause, page) : [],
        `**What to do:** ${(0,markdown/* sentence */.em)(cause.remedy, width)}`,
        ...evidence ? eventBlocks(cause, page) : []
    ];
}
function inBrief(cause, number, { width }) {
    const place = cause.location ? ` \u2192 ${(0,markdown/* code */.aY)((0,wording/* formatLocation */.j$)(cause.location), width)}` : '';
    const object = cause.object ? `${(0,markdown/* text */.Qq)(cause.object, width)}: ` : '';
    return `${number || '- '}${object}${(0,markdown/* sentence */.em)(cause.title, width)}${place}`;
}
/** No cause is left out. */ function causeBlocks(causes, page) {
    return causes.flatMap((cause, index)=>{
        const number = causes.length > 1 ? `${index + 1}. ` : '';
        if (index < page.causes) return inFull(cause, number, page);
        return [
            ...index > 0 && index === page.causes ? [
                '### More causes'
            ] : [],
            inBrief(cause, number, page)
        ];
    });
}

// EXTERNAL MODULE: ./src/report/history.js
var report_history = __nccwpck_require__(773);
;// CONCATENATED MODULE: ./src/report/limits.js
// Who a page is for, and how much of the report fits on it.
/** From the most detail to the least. The first that fits is used. */ const PAGE_LIMITS = [
    {
        causes: 50,
        width: 2000,
        logLines: 50,
        rows: 1000,
        objects: 20_000,
        diffLines: 1000
    },
    {
        causes: 20,
        width: 600,
        logLines: 30,
        rows: 100,
        objects: 8000,
        diffLines: 60
    },
    {
        causes: 10,
        width: 400,
        logLines: 20,
        rows: 30,
        objects: 300,
        diffLines: 20
    },
    {
        causes: 3,
        width: 200,
        logLines: 10,
        rows: 10,
        objects: 30,
        diffLines: 10
    },
    {
        causes: 1,
        width: 80,
        logLines: 5,
        rows: 3,
        objects: 5,
        diffLines: 5
    },
    {
        causes: 0,
        width: 30,
        logLines: 0,
        rows: 1,
        objects: 1,
        diffLines: 1
    }
];
/** The block that stands for what a list leaves out. */ function leftOut(total, shown) {
    return total > shown ? [
        `\u2026 and ${total - shown} more, in the file that the \`report\` output names.`
    ] : [];
}

// EXTERNAL MODULE: ./src/model/duration.js
var duration = __nccwpck_require__(6130);
// EXTERNAL MODULE: ./src/model/words.js
var words = __nccwpck_require__(9377);
// EXTERNAL MODULE: ./src/report/diff.js + 4 modules
var diff = __nccwpck_require__(7270);
;// CONCATENATED MODULE: ./src/report/workloads.js
// Workloads as a tree of their pods, and as a timeline.





const MOST_PODS = 10;
const OPEN_LINES = 30;
const BAR_WIDTH = 36;
const NAME_WIDTH = 44;
function workloadsOf(objects) {
    return objects.flatMap((object)=>[
            object,
            ...object.parts ?? []
        ]).filter(({ revisions })=>revisions);
}
function branches(children) {
    return children.flatMap((lines, index)=>{
        const [first, rest] = index === children.length - 1 ? [
            '\u2514\u2500 ',
            '   '
        ] : [
            '\u251c\u2500 ',
            '\u2502  '
        ];
        return lines.map((line, row)=>(row ? rest : first) + line);
    });
}
function revisionLines({ name, isNew, pods }, { width }) {
    const ready = pods.filter((pod)=>pod.ready);
    const lines = [
        ...pods.filter((pod)=>!pod.ready),
        ...ready
    ].map((pod)=>{
        const restarts = pod.restarts ? `, ${(0,words/* count */.U9)(pod.restarts, 'restart')}` : '';
        return `${(0,plain/* oneLine */.TN)(pod.name, width)}  ${(0,plain/* oneLine */.TN)(pod.status, width)}${restarts}`;
    });
    const share = pods.length ? `${ready.length}/${pods.length} ready` : 'no pods';
    const leaves = (0,plain/* firstLines */.UV)(lines, MOST_PODS).map((line)=>[
            line
        ]);
    return [
        `${(0,plain/* oneLine */.TN)(name, width)} (${isNew ? 'new' : 'old'}, ${share})`,
        ...branches(leaves)
    ];
}
function treeOf(workloads, page) {
    const lines = workloads.flatMap((workload)=>[
            (0,plain/* oneLine */.TN)((0,wording/* nameOf */.Vb)(workload, page.report), page.width),
            ...branches((workload.revisions ?? []).map((revision)=>revisionLines(revision, page)))
        ]);
    return (0,plain/* firstLines */.UV)(lines, page.rows * 3);
}
/** Folded where healthy or long. */ function treeBlocks(objects, page) {
    const workloads = workloadsOf(objects).filter(({ revisions })=>revisions?.length);
    if (!workloads.length) return [];
    const lines = treeOf(workloads, page);
    const isHealthy = objects.every(wording/* isDone */.$L);
    const label = `Pods of the workloads that are ${isHealthy ? 'ready' : 'not ready'}`;
    return [
        isHealthy || lines.length > OPEN_LINES ? (0,markdown/* folded */.TM)(label, [
            (0,markdown/* codeBlock */.DV)(lines)
        ]) : (0,markdown/* codeBlock */.DV)(lines)
    ];
}
function timelineBlocks({ report, rows }) {
    const workloads = workloadsOf(report.objects).filter(({ startedMs })=>startedMs !== undefined);
    if (workloads.length < 2) return [];
    const span = Math.max(report.durationMs, 1);
    const column = (ms)=>Math.min(Math.round(ms / span * BAR_WIDTH), BAR_WIDTH);
    const names = workloads.map((workload)=>(0,plain/* oneLine */.TN)((0,wording/* nameOf */.Vb)(workload, report), NAME_WIDTH));
    const width = names.reduce((most, name)=>Math.max(most, name.length), 0);
    const lines = workloads.map((workload, index)=>{
        const readyMs = (0,wording/* isDone */.$L)(workload) ? workload.readyMs : undefined;
        const start = Math.min(column(workload.startedMs ?? 0), BAR_WIDTH - 1);
        const bar = (readyMs === undefined ? '\u2591' : '\u2588').repeat(Math.max(column(readyMs ?? span) - start, 1));
        const end = readyMs === undefined ? wording/* STATES */.xj[workload.state] : `ready at ${(0,duration/* formatDuration */.a)(readyMs)}`;
        return `${names[index]?.padEnd(width)}  ${(' '.repeat(start) + bar).padEnd(BAR_WIDTH)}  ${end}`;
    });
    const axis = `${' '.repeat(width)}  0${(0,duration/* formatDuration */.a)(span).padStart(BAR_WIDTH - 1)}`;
    const chart = (0,markdown/* codeBlock */.DV)([
        axis,
        ...(0,plain/* firstLines */.UV)(lines, rows)
    ]);
    return report.passed && lines.length <= OPEN_LINES ? [
        '### Timeline',
        chart
    ] : [
        (0,markdown/* folded */.TM)('Timeline', [
            chart
        ])
    ];
}

;// CONCATENATED MODULE: ./src/report/objects.js
// Each object with its change and state, and the diffs.








const ICONS = {
    ready: '\u2705 ',
    progressing: '\u23f3 ',
    paused: '\u23f8\ufe0f ',
    failed: '\u274c ',
    superseded: '\u26a0\ufe0f '
};
const OPEN_ROWS = 10;
const AT_ONCE_MS = 100;
const MESSAGE_WIDTH = 300;
function rowsOf(object, page, indent = '') {
    const { state, message = '', startedMs = 0, readyMs, parts = [] } = object;
    const isPlan = page.report.command === 'plan';
    // The revision that a rollback awaits is the previous one.
    const status = page.report.rollback?.objects.includes(object) ? message.replace(/\bnew (?=pod)/, '') : message;
    const row = [
        indent + (0,markdown/* text */.Qq)((0,wording/* nameOf */.Vb)(object, page.report), page.width),
        (0,wording/* changeOf */.C2)(object, page.report),
        isPlan && state !== 'failed' ? '' : (ICONS[state] ?? '') + (0,wording/* stateOf */.L4)(object),
        readyMs === undefined || state !== 'ready' || readyMs - startedMs < AT_ONCE_MS ? '' : (0,duration/* formatDuration */.a)(readyMs - startedMs),
        page.evidence ? (0,markdown/* sentence */.em)(status, Math.min(page.width, MESSAGE_WIDTH)) : ''
    ];
    return [
        row,
        ...parts.flatMap((part)=>rowsOf(part, page, '\u21b3 '))
    ];
}
function objectTable(objects, page) {
    if (!objects.length) return [];
    const rows = objects.slice(0, page.objects).flatMap((object)=>rowsOf(object, page));
    const shown = rows.slice(0, page.objects);
    const total = rows.length + Math.max(objects.length - page.objects, 0);
    return [
        (0,markdown/* table */.tp)([
            'Object',
            'Change',
            'State',
            'Ready in',
            'Status'
        ], shown),
        ...leftOut(total, shown.length)
    ];
}
function foldedTable(label, objects, page) {
    return objects.length ? [
        (0,markdown/* folded */.TM)(`${(0,words/* count */.U9)(objects.length, 'object')} ${label}`, objectTable(objects, page))
    ] : [];
}
/** Objects with nothing to say share a line for each kind of change. */ function appliedBlocks(objects, page) {
    if (!objects.length) return [];
    const alike = Map.groupBy(objects, ({ change, message })=>[
            change,
            page.evidence && message
        ].filter(Boolean).join(', '));
    const lines = [
        ...alike
    ].slice(0, page.rows).map(([what, rows])=>{
        const names = rows.slice(0, page.objects).map((row)=>(0,markdown/* text */.Qq)((0,wording/* nameOf */.Vb)(row, page.report), page.width));
        const rest = rows.length > names.length ? ` and ${rows.length - names.length} more` : '';
        return `- ${names.join(', ')}${rest}${what && `: ${(0,markdown/* sentence */.em)(what, Math.min(page.width, MESSAGE_WIDTH))}`}`;
    });
    const label = `${(0,words/* count */.U9)(objects.length, 'object')} only applied: there is no status to judge`;
    return [
        (0,markdown/* folded */.TM)(label, [
            lines.join('\n'),
            ...leftOut(alike.size, lines.length)
        ])
    ];
}
function diffBlocks(objects, page) {
    const changed = objects.filter(({ diff })=>diff?.length);
    const blocks = changed.slice(0, page.objects).map((object)=>{
        const lines = (0,plain/* firstLines */.UV)((0,diff/* diffLines */.P)(object.diff ?? [], page.values), page.diffLines);
        return `#### ${(0,markdown/* text */.Qq)((0,wording/* nameOf */.Vb)(object, page.report), page.width)}\n\n${(0,markdown/* codeBlock */.DV)(lines, 'diff')}`;
    });
    return [
        ...blocks,
        ...leftOut(changed.length, blocks.length)
    ];
}
function planBlocks(page) {
    const { objects } = page.report;
    // Deletions come first, so that no limit hides one.
    const rank = ({ change })=>change === 'deleted' ? 0 : 1;
    const changed = objects.filter(wording/* isChanged */.Hq).sort((a, b)=>rank(a) - rank(b));
    const unchanged = objects.filter(({ change })=>change === 'unchanged');
    return [
        ...(0,markdown/* section */.uW)('Changes', [
            ...objectTable(changed, page),
            ...diffBlocks(changed, page)
        ]),
        ...foldedTable('unchanged', unchanged, page)
    ];
}
function objectBlocks(page) {
    const { objects, passed } = page.report;
    const inState = (...states)=>objects.filter(({ state })=>states.includes(state));
    const notDone = objects.filter((object)=>!(0,wording/* isDone */.$L)(object) && object.state !== 'skipped');
    const [ready, gone, skipped] = [
        inState('ready'),
        inState('gone'),
        inState('skipped')
    ];
    const diffs = diffBlocks(objects, page);
    const isShort = passed && ready.length + gone.length <= OPEN_ROWS;
    return (0,markdown/* section */.uW)(page.report.rollback ? 'Before the rollback' : 'Objects', [
        ...objectTable(isShort ? [
            ...notDone,
            ...ready,
            ...gone
        ] : notDone, page),
        ...treeBlocks(notDone, page),
        ...isShort ? [] : [
            ...foldedTable('ready', ready, page),
            ...foldedTable('gone', gone, page)
        ],
        ...treeBlocks(ready, page),
        ...appliedBlocks(inState('applied'), page),
        ...foldedTable('left alone', skipped.filter((row)=>!(0,wording/* stateOf */.L4)(row)), page),
        ...foldedTable('not reached', skipped.filter(wording/* stateOf */.L4), page),
        ...diffs.length ? [
            (0,markdown/* folded */.TM)('What changed', diffs)
        ] : []
    ]);
}

// EXTERNAL MODULE: ./src/report/on-call.js
var on_call = __nccwpck_require__(4905);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __nccwpck_require__(3063);
;// CONCATENATED MODULE: ./src/report/pods-and-claims.js
// The tables of failed pods and unbound claims.




const pods_and_claims_OPEN_ROWS = 8;
/** A longer message is left out of the table if a cause above has quoted it. */ const SHORT_MESSAGE = 80;
const CELL_WIDTH = 300;
function longTable(headers, rows, total) {
    if (!rows.length) return [];
    const rest = rows.slice(pods_and_claims_OPEN_ROWS);
    return [
        (0,markdown/* table */.tp)(headers, rows.slice(0, pods_and_claims_OPEN_ROWS)),
        ...rest.length ? [
            (0,markdown/* folded */.TM)(`${rest.length} more`, [
                (0,markdown/* table */.tp)(headers, rest)
            ])
        ] : [],
        ...leftOut(total, rows.length)
    ];
}
function qualified(namespace, name, { report, width }) {
    return (0,markdown/* text */.Qq)(namespace === report.target?.namespace ? name : `${namespace}/${name}`, width);
}
/** Lists one pod of each fault first, so that fifty pods with one fault do not hide another. */ function variedFirst(pods) {
    const varied = (0,grouping/* distinctBy */.e)(pods, (pod)=>`${pod.namespace} ${pod.workload} ${pod.container} ${pod.reason}`);
    return [
        ...new Set([
            ...varied,
            ...pods
        ])
    ];
}
function failedPodBlocks(page) {
    const { failedPods, causes } = page.report;
    const quoted = new Set(causes.slice(0, page.causes).map(({ detail })=>detail));
    const isRepeat = (message)=>message.length > SHORT_MESSAGE && quoted.has(message);
    const cell = (value = '')=>(0,markdown/* text */.Qq)(value, Math.min(page.width, CELL_WIDTH));
    const rows = (failedPods.length > pods_and_claims_OPEN_ROWS ? variedFirst(failedPods) : failedPods).slice(0, page.rows).map(({ namespace, pod, container, reason, message, restarts, node })=>[
            qualified(namespace, pod, page),
            cell(container),
            cell([
                reason,
                page.evidence && !isRepeat(message) && message
            ].filter(Boolean).join(': ')),
            String(restarts),
            cell(node)
        ]);
    return (0,markdown/* section */.uW)('Failed pods', longTable([
        'Pod',
        'Container',
        'Reason',
        'Restarts',
        'Node'
    ], rows, failedPods.length));
}
function unboundClaimBlocks(page) {
    const { unboundPvcs } = page.report;
    const cell = (value = '')=>(0,markdown/* text */.Qq)(value, Math.min(page.width, CELL_WIDTH));
    const rows = unboundPvcs.slice(0, page.rows).map(({ namespace, claim, phase, storageClass, size, neededBy, why })=>[
            qualified(namespace, claim, page),
            ...[
                phase,
                storageClass,
                size,
                (0,words/* listSome */.XT)(neededBy)
            ].map((value)=>cell(value)),
            page.evidence ? (0,markdown/* sentence */.em)(why, Math.min(page.width, CELL_WIDTH)) : ''
        ]);
    const headers = [
        'Claim',
        'Phase',
        'Class',
        'Size',
        'Needed by',
        'Why'
    ];
    return (0,markdown/* section */.uW)('Unbound PVCs', longTable(headers, rows, unboundPvcs.length));
}

// EXTERNAL MODULE: ./src/report/trials.js
var trials = __nccwpck_require__(8068);
;// CONCATENATED MODULE: ./src/report/page.js
// A report as a page of Markdown that keeps within a size.










const page_ICONS = {
    succeeded: '\u2705',
    paused: '\u23f8\ufe0f',
    progressing: '\u23f3',
    failed: '\u274c',
    'timed-out': '\u274c',
    superseded: '\u26a0\ufe0f',
    cancelled: '\ud83d\uded1'
};
const FACT_WIDTH = 200;
const STATE_WIDTH = 1500;
const CUT = '\u2026 The rest does not fit here. It is in the file that the `report` output names.';
function listOf(items, { rows }, render) {
    if (!items.length) return [];
    const lines = items.slice(0, rows).map((item)=>`- ${render(item)}`);
    return [
        lines.join('\n'),
        ...leftOut(items.length, rows)
    ];
}
function noticeBlocks(notices, page) {
    return listOf(notices, page, ({ text, location })=>{
        return (0,markdown/* sentence */.em)(text, page.width) + (location ? ` \u2192 ${(0,markdown/* code */.aY)((0,wording/* formatLocation */.j$)(location), page.width)}` : '');
    });
}
function verdictBlocks(report) {
    const meaning = (0,wording/* meaningOf */.Pr)(report);
    const icon = report.command === 'plan' && report.passed ? '\ud83d\udccb' : page_ICONS[report.result];
    const facts = (0,wording/* factsOf */.xS)(report).map((fact)=>(0,markdown/* sentence */.em)(fact, FACT_WIDTH));
    const [impact, commits, wayBack] = [
        (0,on_call/* impactOf */.ux)(report),
        (0,on_call/* commitsOf */.g3)(report),
        (0,on_call/* rollbackAdviceOf */.Il)(report)
    ];
    const said = [
        impact,
        meaning
    ].flatMap((words)=>words ? [
            (0,markdown/* sentence */.em)(words, STATE_WIDTH)
        ] : []);
    const state = said.map((words, index)=>index === 0 && !report.passed ? `**${words}**` : words);
    // A command that is cut short must not be copied.
    const hasWayBack = wayBack && wayBack.command.length <= STATE_WIDTH;
    const next = [
        commits && (0,markdown/* sentence */.em)(commits),
        hasWayBack && `**To go back,** ${(0,markdown/* sentence */.em)(wayBack.step)}, or:`
    ];
    return [
        `## ${icon} ${(0,wording/* verdictOf */.Vj)(report)}`,
        state.join(' '),
        next.filter(Boolean).join(' '),
        hasWayBack ? (0,markdown/* codeBlock */.DV)([
            wayBack.command
        ], 'sh') : '',
        facts.join(' \u00b7 ')
    ].filter(Boolean);
}
function jobLogBlocks(page) {
    const blocks = (page.evidence ? page.report.jobLogs ?? [] : []).slice(0, page.causes).flatMap((job)=>[
            `#### ${(0,markdown/* text */.Qq)(job.object, page.width)}`,
            ...logBlocks(job, page)
        ]);
    return blocks.length ? [
        (0,markdown/* folded */.TM)('Logs of the Jobs that succeeded', blocks)
    ] : [];
}
/** Each block is whole in itself, and those that matter most come first. */ function blocksOf(page) {
    const { report } = page;
    const { causes = [], objects = [] } = report.rollback ?? {};
    return [
        ...verdictBlocks(report),
        ...causeBlocks(report.causes, page),
        ...(0,trials/* trialBlocks */.Th)(page),
        ...(0,report_history/* historyBlocks */.P)(report),
        ...(0,markdown/* section */.uW)('Why the rollback did not finish', causeBlocks(causes, page)),
        ...failedPodBlocks(page),
        ...unboundClaimBlocks(page),
        ...(0,markdown/* section */.uW)('Rollback', objectTable(objects, page)),
        ...(0,markdown/* section */.uW)('Warnings', noticeBlocks(report.warnings, page)),
        ...(0,markdown/* section */.uW)('Addresses', listOf(report.urls, page, (url)=>(0,markdown/* link */.nf)(url, page.width))),
        ...report.command === 'plan' ? planBlocks(page) : objectBlocks(page),
        ...jobLogBlocks(page),
        ...timelineBlocks(page),
        ...(0,markdown/* section */.uW)('Notes', noticeBlocks((0,wording/* mergeNotices */.UD)(report.notes), page))
    ];
}
/** Gives up detail until it fits `most` bytes. Only if the barest page is too long is its end cut off. */ function renderPage(report, audience, most) {
    let blocks = [];
    for (const limits of PAGE_LIMITS){
        blocks = blocksOf({
            report,
            ...audience,
            ...limits
        });
        const markdown = `${blocks.join('\n\n')}\n`;
        if (Buffer.byteLength(markdown) <= most) return markdown;
    }
    let size = Buffer.byteLength(CUT) + 1;
    const kept = blocks.filter((block)=>(size += Buffer.byteLength(block) + 2) <= most);
    return `${[
        ...kept,
        CUT
    ].join('\n\n')}\n`;
}


/***/ }),

/***/ 9697:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Cj: () => (/* binding */ tailOf),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   UV: () => (/* binding */ firstLines),
/* harmony export */   g9: () => (/* binding */ escapeCommands)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_excerpt_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8685);
// Foreign text as harmless plain text.


/** Controls, and what is invisible: it can reorder text, or hide a workflow command from us but not from the runner. */ const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}]/gu;
function linesOf(text) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
    return lines.replace(INVISIBLE, '\uFFFD').split('\n');
}
/** At most `most` UTF-16 units, and no half of a character. */ function clip(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}
/** A long text loses its middle, since the cluster's messages end with their root cause. */ function oneLine(text, most = Infinity) {
    const line = linesOf(text).join(' ').replace(/\s+/g, ' ').trim();
    if (line.length <= most) return line;
    const tail = line.slice(line.length - Math.floor(most / 2)).replace(/^[\uDC00-\uDFFF]/, '');
    return clip(line, Math.ceil(most / 2)) + tail;
}
/** The runner obeys `::` at the start of a line, even after spaces, and `##[` anywhere. */ function escapeCommands(line) {
    return line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [');
}
/** The last lines of a log, and the error above them. */ function tailOf(log, lines, width) {
    return (0,_model_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .excerptOf */ .z)(linesOf(log.trimEnd()), lines).map((line)=>clip(line, width));
}
/** The first `most` lines, then one that counts the rest. */ function firstLines(lines, most) {
    return lines.length <= most ? lines : [
        ...lines.slice(0, most),
        `\u2026 and ${lines.length - most} more`
    ];
}


/***/ }),

/***/ 8068:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ trialLines),
/* harmony export */   He: () => (/* binding */ trialMeaningOf),
/* harmony export */   Th: () => (/* binding */ trialBlocks)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9377);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6340);
// The steps of a canary or blue-green trial.


const RESULTS = {
    succeeded: 'passed',
    paused: 'paused',
    progressing: 'under way',
    failed: 'failed',
    'timed-out': 'timed out',
    superseded: 'taken over by another run',
    cancelled: 'stopped',
    skipped: 'not reached'
};
function isPlanned({ steps }, { command }) {
    return command === 'plan' && steps.every(({ state })=>state === 'skipped');
}
function titleOf(trial, report) {
    const title = `${trial.strategy === 'canary' ? 'Canary' : 'Blue-green'} trial`;
    return report.command !== 'plan' ? title : `${title} ${isPlanned(trial, report) ? 'to run' : 'under way'}`;
}
function cellsOf(trial, report) {
    return trial.steps.map((step, index)=>{
        const shares = step.shares.map(({ name, pods, percent })=>`${name}: ${percent}%, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(pods, 'new pod')}`);
        const isDone = index === trial.steps.length - 1 && step.state === 'succeeded';
        return [
            step.text,
            isDone ? '100%' : shares.join('; '),
            isPlanned(trial, report) ? 'planned' : RESULTS[step.state]
        ];
    });
}
/** What a trial that ended before its last step means for users. */ function trialMeaningOf({ trials = [], command }) {
    const trial = trials.at(-1);
    if (!trial || trial.hasPassed || command === 'plan' || trial.steps.some(({ state })=>state === 'superseded')) return undefined;
    const most = Math.max(0, ...trial.steps.flatMap(({ shares })=>shares.map(({ percent })=>percent)));
    const isPaused = trial.steps.some(({ state })=>state === 'paused');
    const users = trials.some(({ hasPassed })=>hasPassed) ? 'The Deployments of an earlier phase have passed their trial, and are live.' : trial.hasServed ? `The new version ${trial.isRemoved ? 'had' : 'has'} up to ${most}% of the pods behind a Service.` : 'No user met the new version.';
    const trialState = trial.isRemoved ? 'The trial is removed, and the previous version serves as before.' : isPaused ? 'The trial waits for `command: promote` or `abort`.' : 'The trial is still in the cluster.';
    return `${users} ${trialState}`;
}
function trialBlocks({ report, width }) {
    return (report.trials ?? []).flatMap((trial)=>{
        const rows = cellsOf(trial, report).map((cells)=>cells.map((cell)=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(cell, width)));
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(titleOf(trial, report)), [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)([
                'Step',
                'Real share',
                'Result'
            ], rows)
        ]);
    });
}
function trialLines(report) {
    return (report.trials ?? []).flatMap((trial)=>[
            `${titleOf(trial, report)}:`,
            ...cellsOf(trial, report).map(([step, share, result])=>`  ${step}: ${result}${share ? ` (${share})` : ''}`)
        ]);
}


/***/ }),

/***/ 7381:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   OY: () => (/* binding */ extentOf),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   UD: () => (/* binding */ mergeNotices),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   XL: () => (/* binding */ eventsOf),
/* harmony export */   j$: () => (/* binding */ formatLocation),
/* harmony export */   sP: () => (/* binding */ rollbackChangeOf),
/* harmony export */   xS: () => (/* binding */ factsOf),
/* harmony export */   xj: () => (/* binding */ STATES)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6130);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3063);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9377);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8068);
// The sentences that the summary, the comment, the log and the annotations share. Backticks mark code.




const SUBJECTS = {
    deploy: 'Deploy',
    plan: 'Plan',
    wait: 'Rollout',
    status: 'Rollout',
    delete: 'Delete',
    promote: 'Promotion',
    abort: 'Abort',
    retry: 'Retry',
    sync: 'Sync',
    rollback: 'Rollback',
    history: 'History',
    restart: 'Restart'
};
const ENDINGS = {
    succeeded: 'succeeded',
    paused: 'paused',
    progressing: 'still in progress',
    failed: 'failed',
    'timed-out': 'timed out',
    superseded: 'superseded',
    cancelled: 'cancelled'
};
const MEANINGS = {
    paused: 'The rollout waits for a person to promote or resume it, so the new revision is not fully live.',
    progressing: 'Not everything was ready when the step checked.',
    'timed-out': 'The deadline passed before everything was done. The cluster keeps trying.',
    superseded: 'Someone else changed the release meanwhile, so what is rolling out is not the revision of this run.',
    cancelled: 'The job was cancelled, or reached its own time limit. What was already applied stays, and keeps rolling.'
};
const PLANNED = {
    created: 'to create',
    changed: 'to change',
    restarted: 'to restart',
    replaced: 'to replace',
    deleted: 'to delete',
    kept: 'to keep',
    unchanged: 'unchanged'
};
const STATES = {
    ready: 'ready',
    progressing: 'not ready',
    paused: 'paused',
    failed: 'failed',
    superseded: 'superseded',
    applied: 'only applied',
    skipped: 'not reached',
    gone: 'gone'
};
/** A kept object, and a Job that need not run, were left on purpose, so "not reached" would mislead. */ function stateOf({ change, state, message }) {
    return change === 'kept' || state === 'skipped' && message ? '' : STATES[state];
}
function isDone({ state }) {
    return state === 'ready' || state === 'applied' || state === 'gone';
}
function isChanged({ change }) {
    return change !== undefined && change !== 'unchanged';
}
function changeOf(object, { command, rollback }) {
    if (rollback?.objects.includes(object)) return rollbackChangeOf(object);
    const { change } = object;
    return change && command === 'plan' ? PLANNED[change] : change ?? '';
}
/** `2 created, 1 changed` */ function tally(words, order) {
    const amounts = order.map((word)=>[
            words.filter((other)=>other === word).length,
            word
        ]);
    return amounts.flatMap(([amount, word])=>amount ? [
            `${amount} ${word}`
        ] : []).join(', ');
}
function changesOf(report) {
    const words = report.objects.filter(isChanged).map((object)=>changeOf(object, report));
    return tally(words, report.command === 'plan' ? Object.values(PLANNED) : Object.keys(PLANNED));
}
/** What a rollback did to an object. A row has a `change` only once it is written. */ function rollbackChangeOf({ change, state }) {
    if (change === 'kept' || change === 'unchanged') return change;
    if (change === 'deleted') return state === 'gone' ? 'removed' : 'not removed';
    return change && state !== 'skipped' ? 'restored' : 'not restored';
}
function rolledBack({ rollback }, ...changes) {
    return rollback?.objects.filter((row)=>changes.includes(rollbackChangeOf(row))) ?? [];
}
function rollbackMeaningOf(report, result) {
    const restored = rolledBack(report, 'restored');
    const did = Object.entries({
        restored,
        removed: rolledBack(report, 'removed')
    }).filter(([, rows])=>rows.length).map(([verb, rows])=>`${verb} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(rows.length, 'object')}`);
    const undone = new Set(rolledBack(report, 'restored', 'removed', 'unchanged').map((row)=>nameOf(row, report)));
    const left = report.objects.filter((row)=>isChanged(row) && row.state !== 'skipped').map((row)=>nameOf(row, report)).filter((name)=>!undone.has(name));
    const notReady = restored.filter((row)=>!isDone(row)).map((row)=>nameOf(row, report));
    return [
        result !== 'succeeded' && `Rollback ${ENDINGS[result]}.`,
        `The rollback ${did.join(' and ') || 'changed nothing'}.`,
        notReady.length && `Restored but not ready: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(notReady)}.`,
        left.length && `Not rolled back: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(left)}.`,
        result !== 'succeeded' && did.length && 'The cluster may hold parts of both revisions.'
    ].filter(Boolean).join(' ');
}
function verdictOf(report) {
    const { command, result, changed, rollback } = report;
    const verdict = `${SUBJECTS[command]} ${ENDINGS[result]}`;
    if (rollback && !rolledBack(report, 'restored', 'removed').length) return `${verdict} and was not rolled back`;
    if (rollback) return `${verdict} and ${rollback.result === 'succeeded' ? 'was' : 'was not fully'} rolled back`;
    if (result !== 'succeeded') return verdict;
    if (command === 'history') return `History: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(report.history?.length ?? 0, 'deploy')}`;
    if (command === 'plan') return `Plan: ${changesOf(report) || 'no changes'}`;
    const notRunning = report.objects.flatMap(({ oldVersionOnly, name })=>oldVersionOnly ? [
            name
        ] : []);
    if (notRunning.length > 0) return `${verdict}, but the new version of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(notRunning)} is not running`;
    return command === 'deploy' && !changed ? `${verdict} with no changes` : verdict;
}
/** Where it ran, how long it took and how far it got. */ function factsOf(report) {
    const { target, release, durationMs, objects } = report;
    const states = objects.filter(({ state })=>state !== 'applied').map(stateOf);
    const wasJudged = objects.some(({ state })=>![
            'applied',
            'gone',
            'skipped'
        ].includes(state));
    return [
        target?.context && `context \`${target.context}\``,
        target?.namespace && `namespace \`${target.namespace}\``,
        release && `release \`${release}\``,
        `took ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(durationMs)}`,
        report.command !== 'plan' && changesOf(report),
        wasJudged && !report.rollback && tally(states, Object.values(STATES))
    ].filter((fact)=>Boolean(fact));
}
/** What the verdict means for the cluster. */ function meaningOf(report) {
    const { command, result, changed, rollback } = report;
    if (rollback) return rollbackMeaningOf(report, rollback.result);
    if (command === 'plan') return 'A plan writes nothing to the cluster.';
    if (result === 'failed' && command === 'deploy' && !changed) return 'This run changed nothing in the cluster.';
    return (0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .trialMeaningOf */ .He)(report) ?? MEANINGS[result];
}
/** Those that say the same of several objects become one: `CronJob/a, CronJob/b: Its image was not run.` */ function mergeNotices(notices) {
    const parts = notices.map((notice)=>{
        const [, name, said = notice.text] = !notice.location && /^(\w+\/\S+(?: in \S+)?): ([^]*)/.exec(notice.text) || [];
        return {
            notice,
            name,
            said
        };
    });
    const alike = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .w)(parts, ({ name, said })=>name ? [
            said
        ] : []);
    return parts.flatMap((part)=>{
        const group = part.name && alike.get(part.said) || [
            part
        ];
        if (group.length === 1) return [
            part.notice
        ];
        if (group[0] !== part) return [];
        const names = group.flatMap(({ name })=>name ?? []);
        return [
            {
                text: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(names, 10)}: ${part.said}`
            }
        ];
    });
}
function formatLocation({ file, line }) {
    return line ? `${file}:${line}` : file;
}
/** `Deployment/web: The image does not exist.` */ function statementOf({ object, title }) {
    return object ? `${object}: ${title}` : title;
}
/** `Deployment/web`, and its namespace where that is not the run's. */ function nameOf({ kind, name, namespace }, { target }) {
    return `${kind}/${name}${namespace && namespace !== target?.namespace ? ` in ${namespace}` : ''}`;
}
function eventsOf({ events = [] }) {
    return events.map(({ reason, message, count: times })=>`${reason}${times > 1 ? ` (${times}\u00d7)` : ''}: ${message}`);
}
/** `3 pods in shop`, where there is more to say than the object's name. */ function extentOf({ podCount = 0, namespace }, report) {
    const elsewhere = namespace && report?.target && namespace !== report.target.namespace;
    return [
        podCount > 1 && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(podCount, 'pod'),
        elsewhere && `in ${namespace}`
    ].filter(Boolean).join(' ');
}


/***/ }),

/***/ 364:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ outcomeOfError),
/* harmony export */   Uq: () => (/* binding */ causesOfError),
/* harmony export */   YX: () => (/* binding */ isPass),
/* harmony export */   bz: () => (/* binding */ couldNotObserve)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8327);
/* harmony import */ var _diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3493);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(902);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6130);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1216);
// What a command found, and what an error means for it.





function causesOfError(error) {
    if (error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC) return error.causes;
    const unreachable = {
        code: 'cluster-unreachable',
        remedy: 'Check the cluster, then run the step again. This says nothing about the release.'
    };
    if (error instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD) {
        const { code } = error.status;
        if (code === 429 || code >= 500) return [
            {
                ...unreachable,
                title: `The API server keeps answering ${code}.`,
                detail: error.message
            }
        ];
        return [
            (0,_diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_4__/* .missingRight */ .d)(error.message) ?? {
                code: 'rejected',
                title: 'The server refused a request.',
                detail: error.message,
                remedy: "Correct what the server's message names."
            }
        ];
    }
    if (error instanceof Error && error.name === 'AbortError') return [
        {
            ...unreachable,
            title: 'The API server did not answer in time.'
        }
    ];
    const detail = error instanceof Error ? error.stack ?? error.message : String(error);
    return [
        {
            code: 'internal-error',
            title: 'Rollout Gate itself failed.',
            detail,
            remedy: 'Please report this. It says nothing about the release.'
        }
    ];
}
function isPass(result, { onPause }) {
    return result === 'succeeded' || result === 'paused' && onPause === 'succeed';
}
function couldNotObserve({ causes = [] }) {
    return causes.some(({ code })=>_model_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .ACCESS_CODES */ .A4.includes(code));
}
function outcomeOfError({ host, signal, cluster, journal, options }, error) {
    if (host.cancelled.aborted) return {
        result: 'cancelled'
    };
    if (error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .TimedOut */ .GA) return {
        result: 'timed-out',
        causes: error.causes
    };
    if (!signal.aborted || error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC) return {
        result: 'failed',
        causes: causesOfError(error)
    };
    const lastError = cluster.lastError();
    const title = `The timeout of ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a)(options.timeout)} passed at this step: ${journal.activity()}.`;
    const remedy = 'Raise `timeout`, or check that the cluster answers.';
    return {
        result: 'timed-out',
        causes: lastError ? causesOfError(lastError) : [
            {
                code: 'not-ready',
                title,
                remedy
            }
        ]
    };
}


/***/ }),

/***/ 9552:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  _: () => (/* binding */ reportOfError),
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/model/field.js
var model_field = __nccwpck_require__(8360);
// EXTERNAL MODULE: ./src/cluster/access/documents.js
var documents = __nccwpck_require__(3984);
// EXTERNAL MODULE: ./src/cluster/access/kubeconfig.js
var access_kubeconfig = __nccwpck_require__(6651);
// EXTERNAL MODULE: ./src/cluster/access/route.js
var access_route = __nccwpck_require__(6051);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/cluster/access/stored.js
// The credential that a kubeconfig holds or points to.




const REREAD_MS = 60_000;
const REMOVED_PROVIDERS = {
    gcp: 'Use `gke-gcloud-auth-plugin`, or google-github-actions/get-gke-credentials.',
    azure: 'Convert the kubeconfig with `kubelogin convert-kubeconfig`.'
};
function providerOf({ fields }) {
    const provider = fields['auth-provider'];
    if (!(0,model_field/* isRecord */.u4)(provider)) return undefined;
    if (provider.name === 'oidc') return provider;
    const name = (0,access_kubeconfig/* textOf */.b6)(provider.name) ?? '';
    throw (0,documents/* badKubeconfig */.z6)(`The kubeconfig uses the auth provider \`${name}\`, which Kubernetes has removed.`, REMOVED_PROVIDERS[name] ?? 'Use an `exec` credential plugin.');
}
function tokenOf({ fields, folder }) {
    const file = (0,access_kubeconfig/* textOf */.b6)(fields.tokenFile);
    const token = (0,access_kubeconfig/* textOf */.b6)(file ? String((0,documents/* readNamedFile */.wh)(external_node_path_default().resolve(folder, file), "kubeconfig's `tokenFile`")) : fields.token);
    if (token === 'REDACTED') throw (0,documents/* badKubeconfig */.z6)("The kubeconfig's token is the word `REDACTED`.");
    return token;
}
async function readStored(user, onCredential) {
    const [username, password] = [
        (0,access_kubeconfig/* textOf */.b6)(user.fields.username),
        (0,access_kubeconfig/* textOf */.b6)(user.fields.password)
    ];
    const [cert, key] = [
        (0,access_kubeconfig/* dataOf */.qu)(user, 'client-certificate'),
        (0,access_kubeconfig/* dataOf */.qu)(user, 'client-key')
    ];
    if (!cert !== !key) throw (0,documents/* badKubeconfig */.z6)('The kubeconfig has only one of a client certificate and its key.');
    for (const secret of [
        password,
        key
    ])if (secret) onCredential(secret);
    const provider = providerOf(user);
    const fromProvider = provider && await (await Promise.all(/* import() */[__nccwpck_require__.e(990), __nccwpck_require__.e(670)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4670))).oidcAuthorization(user, onCredential);
    const token = tokenOf(user);
    const basic = username && `Basic ${Buffer.from(`${username}:${password ?? ''}`).toString('base64')}`;
    const decode = (data)=>Buffer.from(data, 'base64').toString();
    return {
        authorization: token ? `Bearer ${token}` : fromProvider ?? basic,
        certificate: cert && key ? {
            cert: decode(cert),
            key: decode(key)
        } : undefined,
        renewAt: user.fields.tokenFile || provider ? Date.now() + REREAD_MS : undefined
    };
}

;// CONCATENATED MODULE: ./src/cluster/access/credentials.js
// Who we are to the cluster, and the renewal of it.





/** A header carries bytes, which Node takes as Latin-1. */ function headerValues(value) {
    return [
        value
    ].flat().flatMap((item)=>(0,access_kubeconfig/* textOf */.b6)(item) ?? []).map((text)=>Buffer.from(text).toString('latin1'));
}
function impersonationOf({ fields }) {
    const extra = (0,model_field/* isRecord */.u4)(fields['as-user-extra']) ? Object.entries(fields['as-user-extra']) : [];
    const all = [
        [
            'user',
            fields.as
        ],
        [
            'uid',
            fields['as-uid']
        ],
        [
            'group',
            (0,access_kubeconfig/* listOf */.c3)(fields['as-groups'])
        ],
        ...extra.map(([key, values])=>[
                `extra-${encodeURIComponent(key)}`,
                values
            ])
    ];
    const headers = all.map(([name, value])=>[
            `impersonate-${name}`,
            headerValues(value)
        ]);
    return Object.fromEntries(headers.filter(([, values])=>values.length));
}
function toCredential(issued, { server, user }, { onCredential }) {
    const { authorization, certificate, renewAt } = issued;
    if (authorization) onCredential(authorization.replace(/^\w+ /, ''));
    if (certificate) onCredential(certificate.key);
    const inTheClear = server.protocol === 'http:' && !(0,access_route/* isLoopback */.U9)(server);
    const headers = {
        ...impersonationOf(user),
        ...authorization && !inTheClear && {
            authorization
        }
    };
    if (!/[^\x20-\x7e\x80-\xff]/.test(Object.values(headers).join())) return {
        headers,
        certificate,
        renewAt
    };
    throw (0,documents/* badKubeconfig */.z6)('The token, or a name to impersonate, has a line break or another character that cannot be sent.', 'Copy it again, as one line.');
}
async function openCredentials(kubeconfig, settings, closed) {
    const stored = ()=>readStored(kubeconfig.user, settings.onCredential);
    const fromPlugin = async ()=>(await __nccwpck_require__.e(/* import() */ 315).then(__nccwpck_require__.bind(__nccwpck_require__, 8315))).runPlugin(kubeconfig, settings, closed);
    const first = await stored();
    // As in kubectl, a credential that is written out wins over a plugin.
    const usesPlugin = !first.authorization && !first.certificate && (0,model_field/* isRecord */.u4)(kubeconfig.user.fields.exec);
    let current = usesPlugin ? undefined : toCredential(first, kubeconfig, settings);
    let renewal;
    return {
        storedCertificate: first.certificate,
        async get () {
            if (current && Date.now() < (current.renewAt ?? Infinity)) return current;
            return renewal ??= (usesPlugin ? fromPlugin() : stored()).then((issued)=>current = toCredential(issued, kubeconfig, settings)).finally(()=>renewal = undefined);
        },
        reject (credential) {
            if (current === credential) current = undefined;
        }
    };
}

// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __nccwpck_require__(3063);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __nccwpck_require__(5473);
// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __nccwpck_require__(4093);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __nccwpck_require__(8327);
;// CONCATENATED MODULE: ./src/cluster/builtin-kinds.js
// The kinds that every supported Kubernetes serves, so that using them costs no discovery.
const TABLE = {
    v1: [
        [
            'ConfigMap',
            'configmaps',
            '',
            'cm'
        ],
        [
            'Endpoints',
            'endpoints',
            '',
            'ep'
        ],
        [
            'Event',
            'events',
            '',
            'ev'
        ],
        [
            'LimitRange',
            'limitranges',
            '',
            'limits'
        ],
        [
            'Namespace',
            'namespaces',
            'cluster status',
            'ns'
        ],
        [
            'Node',
            'nodes',
            'cluster status',
            'no'
        ],
        [
            'PersistentVolume',
            'persistentvolumes',
            'cluster status',
            'pv'
        ],
        [
            'PersistentVolumeClaim',
            'persistentvolumeclaims',
            'status',
            'pvc'
        ],
        [
            'Pod',
            'pods',
            'status',
            'po'
        ],
        [
            'PodTemplate',
            'podtemplates',
            ''
        ],
        [
            'ReplicationController',
            'replicationcontrollers',
            'status',
            'rc'
        ],
        [
            'ResourceQuota',
            'resourcequotas',
            'status',
            'quota'
        ],
        [
            'Secret',
            'secrets',
            ''
        ],
        [
            'Service',
            'services',
            'status',
            'svc'
        ],
        [
            'ServiceAccount',
            'serviceaccounts',
            '',
            'sa'
        ]
    ],
    'admissionregistration.k8s.io/v1': [
        [
            'MutatingWebhookConfiguration',
            'mutatingwebhookconfigurations',
            'cluster'
        ],
        [
            'ValidatingWebhookConfiguration',
            'validatingwebhookconfigurations',
            'cluster'
        ]
    ],
    'apiextensions.k8s.io/v1': [
        [
            'CustomResourceDefinition',
            'customresourcedefinitions',
            'cluster status',
            'crd',
            'crds'
        ]
    ],
    'apiregistration.k8s.io/v1': [
        [
            'APIService',
            'apiservices',
            'cluster status'
        ]
    ],
    'apps/v1': [
        [
            'ControllerRevision',
            'controllerrevisions',
            ''
        ],
        [
            'DaemonSet',
            'daemonsets',
            'status',
            'ds'
        ],
        [
            'Deployment',
            'deployments',
            'status',
            'deploy'
        ],
        [
            'ReplicaSet',
            'replicasets',
            'status',
            'rs'
        ],
        [
            'StatefulSet',
            'statefulsets',
            'status',
            'sts'
        ]
    ],
    'authorization.k8s.io/v1': [
        [
            'SelfSubjectAccessReview',
            'selfsubjectaccessreviews',
            'cluster'
        ],
        [
            'SelfSubjectRulesReview',
            'selfsubjectrulesreviews',
            'cluster'
        ]
    ],
    'autoscaling/v2': [
        [
            'HorizontalPodAutoscaler',
            'horizontalpodautoscalers',
            'status',
            'hpa'
        ]
    ],
    'batch/v1': [
        [
            'CronJob',
            'cronjobs',
            'status',
            'cj'
        ],
        [
            'Job',
            'jobs',
            'status'
        ]
    ],
    'coordination.k8s.io/v1': [
        [
            'Lease',
            'leases',
            ''
        ]
    ],
    'discovery.k8s.io/v1': [
        [
            'EndpointSlice',
            'endpointslices',
            ''
        ]
    ],
    'networking.k8s.io/v1': [
        [
            'Ingress',
            'ingresses',
            'status',
            'ing'
        ],
        [
            'IngressClass',
            'ingressclasses',
            'cluster'
        ],
        [
            'NetworkPolicy',
            'networkpolicies',
            '',
            'netpol'
        ]
    ],
    'node.k8s.io/v1': [
        [
            'RuntimeClass',
            'runtimeclasses',
            'cluster'
        ]
    ],
    'policy/v1': [
        [
            'PodDisruptionBudget',
            'poddisruptionbudgets',
            'status',
            'pdb'
        ]
    ],
    'rbac.authorization.k8s.io/v1': [
        [
            'ClusterRole',
            'clusterroles',
            'cluster'
        ],
        [
            'ClusterRoleBinding',
            'clusterrolebindings',
            'cluster'
        ],
        [
            'Role',
            'roles',
            ''
        ],
        [
            'RoleBinding',
            'rolebindings',
            ''
        ]
    ],
    'scheduling.k8s.io/v1': [
        [
            'PriorityClass',
            'priorityclasses',
            'cluster',
            'pc'
        ]
    ],
    'storage.k8s.io/v1': [
        [
            'CSIDriver',
            'csidrivers',
            'cluster'
        ],
        [
            'StorageClass',
            'storageclasses',
            'cluster',
            'sc'
        ]
    ]
};
const BUILTIN_KINDS = Object.entries(TABLE).flatMap(([apiVersion, rows])=>rows.map(([kind, plural, traits, ...shortNames])=>({
            apiVersion,
            kind,
            plural,
            namespaced: !traits.includes('cluster'),
            hasStatus: traits.includes('status'),
            names: [
                kind.toLowerCase(),
                plural,
                ...shortNames
            ]
        })));

// EXTERNAL MODULE: ./src/cluster/paths.js
var paths = __nccwpck_require__(5491);
;// CONCATENATED MODULE: ./src/cluster/discovery.js
// Which kinds the server has. Only the groups in question are asked, so a broken one elsewhere does no harm.






/** The server would wait much longer for an aggregated API that hangs. */ const SERVER_TIMEOUT = '5s';
const CORE = {
    name: '',
    versions: [
        {
            groupVersion: 'v1'
        }
    ]
};
function typesOf(apiVersion, resources) {
    const all = new Set(resources.map(({ name })=>name));
    return resources.filter(({ name })=>!name.includes('/')).map(({ name, singularName, shortNames = [], kind, namespaced, verbs })=>({
            apiVersion,
            kind,
            plural: name,
            namespaced,
            hasStatus: all.has(`${name}/status`),
            names: [
                kind.toLowerCase(),
                name,
                singularName || name,
                ...shortNames
            ],
            listable: verbs?.includes('list') ?? false
        }));
}
/** Whether what follows the first dot of `rollout.argoproj.io` or `deployment.v1.apps` names this type's group. */ function isIn(apiVersion, qualifier) {
    const group = (0,model_object/* groupOf */.F8)({
        apiVersion
    });
    const version = apiVersion.slice(apiVersion.indexOf('/') + 1);
    return !qualifier || [
        group,
        `${version}.${group}`
    ].some((full)=>`${full}.`.startsWith(`${qualifier}.`));
}
function openDiscovery(client, closed) {
    const found = new Map(BUILTIN_KINDS.map((type)=>[
            `${type.apiVersion} ${type.kind}`,
            type
        ]));
    const preferred = new Map(BUILTIN_KINDS.map((type)=>[
            (0,model_object/* groupKindOf */.zo)(type),
            type
        ]));
    const underWay = new Map();
    /** Undefined where there is no such thing. Callers that overlap share one request, which outlives their signals. */ async function read(pathOf, signal) {
        try {
            const path = (0,paths/* withQuery */.VL)(pathOf(), {
                timeout: SERVER_TIMEOUT
            });
            const request = underWay.get(path) ?? client.call({
                path,
                brief: true,
                signal: closed
            }).then(({ value })=>value).finally(()=>underWay.delete(path));
            underWay.set(path, request);
            return await (0,abort/* abortable */.ZC)(request, signal);
        } catch (error) {
            if ((0,api/* isStatus */.zM)(error, 404, 422)) return undefined;
            if (!(error instanceof api/* ApiError */.hD)) throw error;
            // The server's own words, "service unavailable", do not say which API is meant.
            throw new api/* ApiError */.hD({
                ...error.status,
                message: `discovery of ${pathOf()}: ${error.message}`
            });
        }
    }
    async function served(apiVersion, signal) {
        const reply = await read(()=>(0,paths/* versionPath */.qW)(apiVersion), signal);
        const types = typesOf(apiVersion, reply?.resources ?? []);
        for (const type of types)found.set(`${apiVersion} ${type.kind}`, type);
        return types;
    }
    /** Each kind in its most preferred version, and the errors of the versions that did not answer. */ async function readVersions(versions, signal) {
        const errors = new Map();
        const each = versions.map((apiVersion)=>served(apiVersion, signal).catch((error)=>{
                if (!(error instanceof api/* ApiError */.hD)) throw error;
                errors.set((0,model_object/* groupOf */.F8)({
                    apiVersion
                }), error);
                return [];
            }));
        return {
            types: (0,grouping/* distinctBy */.e)((await Promise.all(each)).flat(), model_object/* groupKindOf */.zo),
            errors
        };
    }
    const versionsOf = (groups)=>groups.flatMap(({ versions })=>versions.map((one)=>one.groupVersion));
    async function allVersions(signal) {
        return versionsOf([
            CORE,
            ...(await read(()=>'/apis', signal))?.groups ?? []
        ]);
    }
    /** Rejects if no group answered, since "not there" would then be a guess. */ async function search(versions, wanted, signal) {
        const { types, errors } = await readVersions(versions, signal);
        const [matches, [error]] = [
            types.filter(wanted),
            errors.values()
        ];
        if (!matches.length && error && errors.size === new Set(versions.map((apiVersion)=>(0,model_object/* groupOf */.F8)({
                apiVersion
            }))).size) throw error;
        return matches;
    }
    return {
        async resolve (apiVersion, kind, signal) {
            return found.get(`${apiVersion} ${kind}`) ?? (await served(apiVersion, signal)).find((type)=>type.kind === kind);
        },
        async preferred (groupKind, signal) {
            if (preferred.has(groupKind)) return preferred.get(groupKind);
            const kind = (0,model_object/* kindOf */.I)(groupKind);
            const name = groupKind.slice(kind.length + 1);
            const group = name ? await read(()=>(0,paths/* groupPath */.zm)(name), signal) : CORE;
            const [type] = await search(versionsOf(group ? [
                group
            ] : []), (one)=>one.kind === kind, signal);
            if (type) preferred.set(groupKind, type);
            return type;
        },
        async named (text, signal) {
            const [name = '', ...rest] = text.toLowerCase().split('.');
            const qualifier = rest.join('.');
            const builtin = BUILTIN_KINDS.find((type)=>type.names.includes(name) && isIn(type.apiVersion, qualifier));
            if (builtin) return [
                builtin
            ];
            const versions = (await allVersions(signal)).filter((apiVersion)=>isIn(apiVersion, qualifier));
            return search(versions, (type)=>type.names.includes(name), signal);
        },
        async schemas (apiVersion, signal) {
            return (await read(()=>`/openapi/v3${(0,paths/* versionPath */.qW)(apiVersion)}`, signal))?.components?.schemas ?? {};
        },
        async version (signal) {
            return (await read(()=>'/version', signal))?.gitVersion;
        },
        async namespaced (signal) {
            const { types, errors } = await readVersions(await allVersions(signal), signal);
            return {
                types: types.filter((type)=>type.namespaced && type.listable),
                unavailable: [
                    ...errors.keys()
                ]
            };
        }
    };
}

// EXTERNAL MODULE: ./src/cluster/reads.js
var cluster_reads = __nccwpck_require__(9662);
// EXTERNAL MODULE: ./src/cluster/transport/client.js + 1 modules
var transport_client = __nccwpck_require__(5682);
// EXTERNAL MODULE: ./src/cluster/transport/channel.js
var transport_channel = __nccwpck_require__(6194);
// EXTERNAL MODULE: ./src/cluster/transport/dial.js
var dial = __nccwpck_require__(2839);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __nccwpck_require__(7067);
var external_node_http_default = /*#__PURE__*/__nccwpck_require__.n(external_node_http_);
;// CONCATENATED MODULE: ./src/cluster/transport/http1.js


/** Nothing shows whether an unused connection is still alive, so it is not kept for long. */ const UNUSED_MS = 5000;
function openHttp1(server, socket) {
    const agent = Object.assign(new (external_node_http_default()).Agent({
        keepAlive: true,
        maxSockets: 1,
        timeout: UNUSED_MS
    }), {
        createConnection: ()=>socket
    });
    const close = ()=>void socket.destroy();
    let busy = false;
    socket.setTimeout(UNUSED_MS).on('timeout', ()=>busy || close());
    // Reading is the only way to learn that the other end has closed.
    socket.on('end', close);
    return {
        isOpen: ()=>socket.writable,
        hasCapacity: ()=>!busy,
        close,
        send ({ method, path, headers, body, idleMs }, receiver) {
            const request = external_node_http_default().request({
                agent,
                method,
                path,
                headers: {
                    ...headers,
                    host: server.host
                },
                timeout: idleMs
            });
            busy = true;
            request.on('timeout', ()=>receiver.onEnd((0,transport_channel/* silence */.ao)()));
            request.on('error', (error)=>receiver.onEnd(error));
            request.on('close', ()=>busy = false);
            request.on('response', (response)=>{
                receiver.onHead(response.statusCode ?? 0, response.headers);
                response.on('data', (chunk)=>receiver.onData(chunk));
                response.on('end', ()=>receiver.onEnd());
                response.on('error', (error)=>receiver.onEnd(error));
            });
            request.end(body);
            return close;
        }
    };
}

;// CONCATENATED MODULE: external "node:http2"
const external_node_http2_namespaceObject = require("node:http2");
var external_node_http2_default = /*#__PURE__*/__nccwpck_require__.n(external_node_http2_namespaceObject);
;// CONCATENATED MODULE: ./src/cluster/transport/http2.js


const PING_MS = 3000;
const MISSED_PINGS = 3;
// The flow-control windows are wide, so that a large reply never waits a round trip for a window update.
const STREAM_WINDOW = 16 << 20;
const SESSION_WINDOW = 64 << 20;
const tooMany = ()=>(0,transport_channel/* networkError */.x6)('ESTREAMS', 'too many streams on one connection');
function openHttp2(server, socket, limit) {
    const session = external_node_http2_default().connect(server.origin, {
        createConnection: ()=>socket,
        settings: {
            enablePush: false,
            initialWindowSize: STREAM_WINDOW
        },
        peerMaxConcurrentStreams: limit.streams,
        // In megabytes. The default of 10 refuses a burst of large objects.
        maxSessionMemory: 1024
    });
    /** Oldest first. */ const open = new Set();
    let missed = 0;
    let bytesRead = 0;
    let failure;
    const isOpen = ()=>!session.closed && !session.destroyed;
    const close = (error)=>{
        session.destroy(error);
        socket.destroy();
    };
    // A server that waits for a slow webhook still answers pings; a dead connection does not.
    const heartbeat = setInterval(()=>{
        missed = socket.bytesRead === bytesRead ? missed + 1 : 0;
        bytesRead = socket.bytesRead;
        if (missed >= MISSED_PINGS) close((0,transport_channel/* silence */.ao)());
        else if (isOpen()) session.ping(()=>{});
    }, PING_MS).unref();
    session.on('connect', ()=>session.destroyed || session.setLocalWindowSize(SESSION_WINDOW));
    session.on('remoteSettings', ({ maxConcurrentStreams })=>{
        limit.streams = Math.min(limit.streams, maxConcurrentStreams || Infinity);
        // Node would queue these until a stream ends, and a watch may not end for a long time.
        for (const receiver of [
            ...open
        ].slice(maxConcurrentStreams || Infinity))receiver.onEnd(tooMany());
    });
    session.on('error', (error)=>failure = error);
    session.on('close', ()=>clearInterval(heartbeat));
    return {
        isOpen,
        hasCapacity: ()=>open.size < limit.streams,
        close,
        send ({ method, path, headers, body, idleMs }, receiver) {
            const stream = session.request({
                ':method': method,
                ':path': path,
                ...headers
            }, {
                endStream: !body
            });
            let answered = false;
            let complete = false;
            let cancelled = false;
            const older = open.size;
            open.add(receiver);
            // A gateway may reset the streams past its limit without announcing it. Those before this one show what it takes.
            const end = (error)=>{
                const isOverLimit = older > 0 && !answered && !cancelled && isOpen() && !socket.destroyed;
                if (isOverLimit) limit.streams = Math.min(limit.streams, older);
                receiver.onEnd(isOverLimit ? tooMany() : failure ?? error);
            };
            stream.setTimeout(idleMs, ()=>receiver.onEnd((0,transport_channel/* silence */.ao)()));
            stream.on('response', (head)=>{
                answered = true;
                receiver.onHead(Number(head[':status']), head);
            });
            stream.on('data', (chunk)=>receiver.onData(chunk));
            stream.on('end', ()=>{
                complete = answered && !stream.rstCode;
                if (complete) receiver.onEnd();
            });
            stream.on('error', end);
            stream.on('close', ()=>{
                open.delete(receiver);
                if (!complete) end((0,transport_channel/* cutOff */.qG)());
            });
            if (body) stream.end(body);
            return ()=>{
                cancelled = true;
                stream.close((external_node_http2_default()).constants.NGHTTP2_CANCEL);
            };
        }
    };
}

;// CONCATENATED MODULE: ./src/cluster/transport/pool.js
// The connections to one server. Over HTTP/2 there is one, until it is full; over HTTP/1.1, one a request.





/** The first try is short, so that a wrong address is reported soon; later ones allow for a slow network. */ const FIRST_DIAL_MS = 4000;
const DIAL_MS = 8000;
/** What an API server takes on one HTTP/2 connection. Waiting for it to say so would cost a round trip. */ const ASSUMED_STREAMS = 100;
function exchangeOn(channel, exchange, signal) {
    return new Promise((resolve, reject)=>{
        const chunks = [];
        let head;
        let onData = (chunk)=>void chunks.push(chunk);
        let ended = false;
        const onEnd = (error)=>{
            if (ended) return;
            ended = true;
            forget();
            if (head && !error) return resolve({
                ...head,
                body: Buffer.concat(chunks)
            });
            cancel();
            reject(error ?? (0,transport_channel/* cutOff */.qG)());
        };
        const cancel = channel.send(exchange, {
            onHead (status, headers) {
                head = {
                    status,
                    headers
                };
                if (!ended) onData = exchange.onHead(status, headers) ?? onData;
            },
            onData: (chunk)=>ended || onData(chunk),
            onEnd
        });
        const forget = (0,abort/* onAbort */.u7)(signal, ()=>onEnd(signal.reason));
        exchange.onSent();
    });
}
function openPool(route, closed) {
    const groups = new Map();
    const limit = {
        streams: ASSUMED_STREAMS
    };
    let multiplexed = true;
    let dialMs = FIRST_DIAL_MS;
    (0,abort/* onAbort */.u7)(closed, ()=>groups.forEach(({ channels })=>channels.forEach((channel)=>channel.close())));
    function groupOf(certificate) {
        const group = groups.get(certificate?.cert) ?? {
            channels: []
        };
        groups.set(certificate?.cert, group);
        return group;
    }
    async function open(group, certificate) {
        closed.throwIfAborted();
        const signal = (0,abort/* timeLimit */.zc)(dialMs, (0,transport_channel/* networkError */.x6)('ETIMEDOUT', 'connecting timed out'), closed);
        dialMs = DIAL_MS;
        const socket = await (0,dial/* dial */.z)(route, ()=>group.context ??= (0,dial/* secureContextOf */.A)(route.authority, certificate), signal);
        multiplexed = socket.alpnProtocol === 'h2';
        const channel = multiplexed ? openHttp2(route.server, socket, limit) : openHttp1(route.server, socket);
        if (closed.aborted) channel.close();
        group.channels = [
            ...group.channels.filter((other)=>other.isOpen()),
            channel
        ];
    }
    function grow(certificate) {
        const group = groupOf(certificate);
        if (!multiplexed) return open(group, certificate);
        if (!group.opening || group.opening.waiting >= limit.streams) {
            const done = open(group, certificate).finally(()=>group.opening?.done === done && (group.opening = undefined));
            group.opening = {
                done,
                waiting: 0
            };
        }
        group.opening.waiting++;
        return group.opening.done;
    }
    return {
        warm: grow,
        async send (exchange, signal) {
            for(;;){
                signal.throwIfAborted();
                const channel = groupOf(exchange.certificate).channels.find((one)=>one.isOpen() && one.hasCapacity());
                if (channel) return exchangeOn(channel, exchange, signal);
                await (0,abort/* abortable */.ZC)(grow(exchange.certificate), signal);
            }
        }
    };
}

;// CONCATENATED MODULE: external "node:string_decoder"
const external_node_string_decoder_namespaceObject = require("node:string_decoder");
// EXTERNAL MODULE: ./src/model/json.js
var json = __nccwpck_require__(8604);
// EXTERNAL MODULE: ./src/cluster/transport/attempt.js
var attempt = __nccwpck_require__(7192);
// EXTERNAL MODULE: ./src/cluster/transport/throttle.js + 2 modules
var throttle = __nccwpck_require__(6547);
;// CONCATENATED MODULE: ./src/cluster/watch.js
// List, then watch, for as long as the caller wants.









const POLL_MS = 1000;
/** A stream that lasted this long did not fail at once, so the next one needs no back-off. */ const STEADY_MS = 1000;
/** Ends a stream so that it is opened again, from the latest version. */ const REOPEN = new Error('The watch is reopened.');
const NOT_JSON = {
    type: 'ERROR',
    object: {
        code: 502,
        message: 'the watch sent something other than JSON'
    }
};
function lineReader(onLine) {
    const decoder = new external_node_string_decoder_namespaceObject.StringDecoder();
    let rest = '';
    return (chunk)=>{
        const lines = decoder.write(chunk).split('\n');
        lines[0] = rest + lines[0];
        rest = lines.pop() ?? '';
        for (const line of lines)if (line) onLine(line);
    };
}
/** A listing, brought up to date with the changes that the stream delivered while it was on its way. */ function withChanges(items, changes) {
    if (!changes.length) return items;
    const byId = new Map(items.map((item)=>[
            (0,model_object/* idOf */.TH)(item),
            item
        ]));
    for (const { type, object } of changes){
        if (type === 'DELETED') byId.delete((0,model_object/* idOf */.TH)(object));
        else byId.set((0,model_object/* idOf */.TH)(object), object);
    }
    return [
        ...byId.values()
    ];
}
function watch(client, type, scope, handlers, signal) {
    /** Where to resume; undefined when only a new listing will do. */ let version;
    let listedVersion;
    let stream;
    let isStale = false;
    /** For each listing under way, what the stream has delivered meanwhile. */ const meanwhile = new Set();
    function setStale(error) {
        if (error || isStale) handlers.onStale(error);
        isStale = error !== undefined;
    }
    async function relist(until) {
        const changes = [];
        meanwhile.add(changes);
        const listing = (0,cluster_reads/* list */.p_)(client, type, scope, {
            signal: until,
            onRetry: setStale
        });
        const { items, resourceVersion } = await listing.finally(()=>meanwhile.delete(changes));
        if (!(0,model_object/* isNewer */.U4)(listedVersion, resourceVersion)) {
            // Whatever the old stream still holds is older than this.
            stream?.abort(REOPEN);
            const newer = changes.filter(({ object })=>(0,model_object/* isNewer */.U4)(object.metadata.resourceVersion, resourceVersion));
            version = listedVersion = newer.at(-1)?.object.metadata.resourceVersion ?? resourceVersion;
            handlers.onList(withChanges(items, newer), version);
        }
        setStale(undefined);
    }
    function deliver(event) {
        if (event.type === 'ERROR') throw new api/* ApiError */.hD(event.object);
        version = event.object.metadata.resourceVersion;
        if (event.type === 'BOOKMARK') return;
        for (const changes of meanwhile)changes.push(event);
        handlers.onChange(event.object, event.type === 'DELETED');
    }
    async function follow() {
        const own = stream = new AbortController();
        const forget = (0,abort/* onAbort */.u7)(signal, ()=>own.abort(signal.reason));
        const { namespace, ...selectors } = scope;
        const from = version;
        const query = {
            ...selectors,
            watch: true,
            allowWatchBookmarks: true,
            resourceVersion: from,
            timeoutSeconds: attempt/* WATCH_SECONDS */.A
        };
        // These run in a socket's callback, from where an exception would reach no one.
        const guarded = (act)=>{
            try {
                if (!own.signal.aborted) act();
            } catch (error) {
                own.abort(error);
            }
        };
        try {
            await client.call({
                path: (0,paths/* withQuery */.VL)((0,paths/* collectionPath */.yb)(type, namespace), query),
                signal: own.signal,
                onOpen () {
                    guarded(()=>setStale(undefined));
                    return lineReader((line)=>guarded(()=>deliver((0,json/* parseJson */.q)(line) ?? NOT_JSON)));
                },
                onRetry (error) {
                    setStale(error);
                    if (version !== from) throw REOPEN;
                }
            });
        } finally{
            forget();
        }
    }
    async function run() {
        let polling = false;
        let failures = 0;
        while(!signal.aborted){
            const listing = polling || version === undefined;
            const began = performance.now();
            try {
                await (listing ? relist(signal) : follow());
                if (listing && !polling) continue;
            } catch (error) {
                if (error === REOPEN) continue;
                if (signal.aborted || !(error instanceof api/* ApiError */.hD)) throw error;
                const { code } = error.status;
                const isRefusal = code < 500 && code !== 410 && code !== 429;
                if (listing && isRefusal) return handlers.onRefused(error);
                polling ||= (0,api/* isStatus */.zM)(error, 403, 405);
                if (!polling || listing) setStale(error);
                if (code !== 429) version = listedVersion = undefined;
            }
            failures = performance.now() - began < STEADY_MS ? failures + 1 : 0;
            if (polling || failures) await (0,abort/* sleep */.yy)(polling ? POLL_MS : (0,throttle/* backOffMs */.V)(failures), signal);
        }
    }
    run().catch((error)=>{
        if (error !== signal.reason) handlers.onFailed(error);
    });
    return {
        refresh: relist
    };
}

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __nccwpck_require__(8014);
;// CONCATENATED MODULE: ./src/cluster/writes.js




function writesOf(client, get) {
    async function write(request, { signal, dryRun, brief, landed }) {
        const { type, target, method, path, contentType, body, force, manager = annotations/* FIELD_MANAGER */.vy } = request;
        const { value, warnings } = await client.call({
            method,
            path: (0,paths/* withQuery */.VL)(path, {
                fieldManager: manager,
                fieldValidation: 'Strict',
                force,
                dryRun: dryRun && 'All'
            }),
            body: {
                type: contentType,
                text: (0,json/* toJson */.a)(body)
            },
            signal,
            brief,
            async recover () {
                if (dryRun || !landed) return undefined;
                // Without the right to read the object, the write can only be sent again.
                const live = await get(type, target, signal).catch((0,api/* ignoreStatus */.NK)(403));
                return live && landed(live) ? live : undefined;
            }
        });
        return {
            object: value,
            warnings
        };
    }
    return {
        async apply (type, body, options) {
            const path = (0,paths/* objectPath */.du)(type, body.metadata);
            const contentType = 'application/apply-patch+yaml';
            return write({
                type,
                target: body.metadata,
                method: 'PATCH',
                path,
                contentType,
                body,
                force: true
            }, options);
        },
        async create (type, body, options) {
            const path = (0,paths/* collectionPath */.yb)(type, body.metadata.namespace);
            return write({
                type,
                target: body.metadata,
                method: 'POST',
                path,
                contentType: 'application/json',
                body
            }, options);
        },
        async patch (type, target, { format, body, subresource, manager }, options) {
            const path = (0,paths/* objectPath */.du)(type, target) + (subresource ? `/${subresource}` : '');
            const contentType = `application/${format}-patch+json`;
            return write({
                type,
                target,
                method: 'PATCH',
                path,
                contentType,
                body,
                manager
            }, options);
        },
        async remove (type, target, { orphan, dryRun, signal }) {
            const text = (0,json/* toJson */.a)({
                apiVersion: 'v1',
                kind: 'DeleteOptions',
                propagationPolicy: orphan ? 'Orphan' : 'Background',
                preconditions: {
                    uid: target.uid ?? ''
                },
                dryRun: dryRun ? [
                    'All'
                ] : undefined
            });
            const body = {
                type: 'application/json',
                text
            };
            try {
                await client.call({
                    method: 'DELETE',
                    path: (0,paths/* objectPath */.du)(type, target),
                    body,
                    signal
                });
            } catch (error) {
                // A failed precondition means that the name now belongs to another object.
                const isReplaced = (0,api/* isStatus */.zM)(error, 409) && /UID in (?:the )?precondition/.test(error.message);
                if (!isReplaced && !(0,api/* isStatus */.zM)(error, 404)) throw error;
            }
        }
    };
}

;// CONCATENATED MODULE: ./src/cluster/cluster.js









/** Rejects for a kubeconfig that cannot be used. It does not wait for the connection, which opens while the caller works. */ async function openCluster(settings) {
    const kubeconfig = (0,access_kubeconfig/* readKubeconfig */.UU)(settings);
    const route = (0,access_route/* routeOf */.Lu)(kubeconfig, settings);
    const lifetime = new AbortController();
    const credentials = await openCredentials(kubeconfig, settings, lifetime.signal);
    const pool = openPool(route, lifetime.signal);
    const client = (0,transport_client/* openClient */.M)(route, credentials, pool, lifetime.signal);
    const reads = (0,cluster_reads/* readsOf */.JP)(client);
    let forwarder;
    // The first request meets any failure of these again, and reports it.
    void Promise.allSettled([
        pool.warm(credentials.storedCertificate),
        credentials.get()
    ]);
    // Node sends the first packet on a later tick, which the caller's work would hold up.
    await new Promise(setImmediate);
    return {
        context: kubeconfig.context,
        server: route.server.origin + route.prefix,
        namespace: kubeconfig.namespace,
        discovery: openDiscovery(client, lifetime.signal),
        now: ()=>client.now(),
        lastError: ()=>client.lastError(),
        ...reads,
        ...writesOf(client, reads.get),
        async portForward (pod, port, signal) {
            forwarder ??= __nccwpck_require__.e(/* import() */ 27).then(__nccwpck_require__.bind(__nccwpck_require__, 9027)).then(({ portForwarder })=>portForwarder(route, credentials, lifetime.signal));
            return (await forwarder)(pod, port, signal);
        },
        probePort: async (pod, port, signal)=>(await __nccwpck_require__.e(/* import() */ 971).then(__nccwpck_require__.bind(__nccwpck_require__, 2971))).probePort({
                route,
                pool,
                credentials
            }, pod, port, signal),
        watch: (type, scope, handlers, signal)=>watch(client, type, scope, handlers, AbortSignal.any([
                signal,
                lifetime.signal
            ])),
        close: ()=>lifetime.abort(new Error('The connection to the cluster is closed.'))
    };
}

// EXTERNAL MODULE: ./src/masking/masker.js + 4 modules
var masking_masker = __nccwpck_require__(5948);
;// CONCATENATED MODULE: ./src/masking/redact.js


/** These fields hold codes that we define, and names that scripts and links need whole. Every other string is masked. */ const EXEMPT = new Set([
    ...[
        'type',
        'command',
        'result',
        'code',
        'change',
        'state',
        'strategy'
    ],
    ...[
        'kind',
        'name',
        'namespace',
        'object',
        'workload',
        'neededBy',
        'pod',
        'container',
        'node',
        'claim'
    ],
    ...[
        'storageClass',
        'release',
        'cluster',
        'context',
        'file',
        'urls',
        'time',
        'commit',
        'live',
        'failed',
        'run'
    ],
    // A script's output can be megabytes, so it is not masked a second time.
    'masked'
]);
/** Our own sentences and Kubernetes' fixed words, in which a short value is a coincidence. */ const OURS = new Set([
    'title',
    'remedy',
    'text',
    'path',
    'reason',
    'status',
    'phase',
    'size'
]);
/** A masked copy of a report, or of a part of one. Logs are also masked as they are read, before any cut. */ function redact(value, masker, field = '') {
    if (typeof value === 'string') {
        return EXEMPT.has(field) ? value : masker.mask(value, OURS.has(field) ? 'ours' : 'cluster');
    }
    if (Array.isArray(value)) return value.map((item)=>redact(item, masker, field));
    if (!(0,model_field/* isRecord */.u4)(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item])=>[
            key,
            redact(item, masker, key)
        ]));
}

// EXTERNAL MODULE: ./src/model/digest.js
var digest = __nccwpck_require__(9842);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __nccwpck_require__(6130);
;// CONCATENATED MODULE: ./src/rollout/evidence/warnings.js
// Drops a prediction's warning once the fault has happened and is listed as a cause.
/** The cause may be about another object than the warning: a StatefulSet's claim, for the StatefulSet. */ function withoutRepeatedCauses(warnings, { causes = [], objects = [] }) {
    const failed = objects.flatMap(({ kind, name, namespace, state })=>state === 'failed' ? [
            {
                object: `${kind}/${name}`,
                namespace
            }
        ] : []);
    const blamed = new Set([
        ...causes,
        ...failed
    ].flatMap(({ object, namespace })=>[
            object,
            `${object} in ${namespace}`
        ]));
    return warnings.filter(({ text })=>{
        const [, name, firstSentence = ''] = /^(.+?): (.+?\.)(?: |$)/.exec(text) ?? [];
        return !name || !blamed.has(name) || !causes.some(({ title })=>title.includes(firstSentence));
    });
}

;// CONCATENATED MODULE: ./src/rollout/journal.js

/** What a run says as it goes, and keeps for its report. */ class Journal {
    tell;
    warnings = new Map();
    notes = new Map();
    /** Whether anything has been, or in a plan would be, changed. */ changed = false;
    /** The commit of the last good deploy, where that is known. */ liveCommit;
    record;
    /** What the run is doing, for the heartbeat line and for the message of a timeout. */ activity = ()=>'starting';
    namespaces = new Set();
    constructor(tell){
        this.tell = tell;
    }
    /** Notes their namespaces, for `nameOf`. */ meet(objects) {
        for (const { metadata } of objects)if (metadata.namespace) this.namespaces.add(metadata.namespace);
    }
    /** `Deployment/web`, or `Deployment/web in shop` once the run has met more than one namespace. */ nameOf(object, name = (0,model_object/* displayName */.QC)(object)) {
        const { namespace } = object.metadata;
        return namespace && this.namespaces.size > 1 ? `${name} in ${namespace}` : name;
    }
    phase(title) {
        this.activity = ()=>title.toLowerCase();
        this.tell({
            type: 'phase',
            title
        });
    }
    say(text) {
        this.tell({
            type: 'line',
            text
        });
    }
    warn(text, object, location) {
        this.keep(this.warnings, text, object, location);
    }
    note(text, object) {
        this.keep(this.notes, text, object);
    }
    keep(notices, text, object, location) {
        const whole = object ? `${this.nameOf(object)}: ${text}` : text;
        notices.set(whole, {
            text: whole,
            location
        });
    }
}

// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __nccwpck_require__(364);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __nccwpck_require__(552);
;// CONCATENATED MODULE: ./src/rollout/run.js
// One run, from options to report.









const HEARTBEAT_MS = 10_000;
function emptyReport(command) {
    return {
        command,
        result: 'failed',
        passed: false,
        changed: false,
        durationMs: 0,
        causes: [],
        warnings: [],
        notes: [],
        failedPods: [],
        unboundPvcs: [],
        objects: [],
        urls: []
    };
}
/** For an error that comes before a run can start, such as bad input. */ function reportOfError(error, command = 'deploy') {
    return redact({
        ...emptyReport(command),
        causes: (0,rollout_outcome/* causesOfError */.Uq)(error)
    }, new masking_masker/* Masker */.G());
}
/** Only a deploy is known to roll out this run's commit. */ function commitsOf({ result }, { command }, { origin }, live) {
    const hasFailed = command === 'deploy' && (result === 'failed' || result === 'timed-out');
    return hasFailed && origin?.commit ? {
        failed: origin.commit,
        live
    } : undefined;
}
/** Never rejects: a failure is data in the report. */ async function run(options, host) {
    const start = performance.now();
    const elapsed = ()=>performance.now() - start;
    const signal = (0,timing/* budget */.g)(options.timeout, host.cancelled);
    const masker = new masking_masker/* Masker */.G();
    const tell = (progress)=>{
        heartbeat.refresh();
        host.onProgress(redact(progress, masker));
    };
    const journal = new Journal(tell);
    const heartbeat = setInterval(()=>journal.say(masker.mask(`After ${(0,duration/* formatDuration */.a)(elapsed())}: ${journal.activity()}`, 'cluster')), HEARTBEAT_MS);
    const onCredential = (secret)=>{
        masker.addValue(secret);
        host.onCredential(secret);
    };
    let session;
    let outcome;
    try {
        const cluster = await openCluster({
            kubeconfig: options.kubeconfig,
            context: options.context,
            env: host.env,
            onCredential
        });
        session = {
            options,
            host,
            cluster,
            masker,
            journal,
            namespace: options.namespace ?? cluster.namespace,
            signal,
            startedAt: new Date(),
            elapsed
        };
        // Most of the program loads only now, while the connection opens.
        const { runCommand: carryOut } = await __nccwpck_require__.e(/* import() */ 886).then(__nccwpck_require__.bind(__nccwpck_require__, 2886));
        outcome = await carryOut(session);
    } catch (error) {
        outcome = session ? (0,rollout_outcome/* outcomeOfError */.Sg)(session, error) : {
            result: 'failed',
            causes: (0,rollout_outcome/* causesOfError */.Uq)(error)
        };
    }
    clearInterval(heartbeat);
    session?.cluster.close();
    const report = {
        ...emptyReport(options.command),
        ...outcome,
        passed: (0,rollout_outcome/* isPass */.YX)(outcome.result, options),
        changed: journal.changed,
        durationMs: Math.round(elapsed()),
        target: session && {
            cluster: (0,digest/* digest */.b)(session.cluster.server, 12),
            context: session.cluster.context,
            namespace: session.namespace
        },
        release: options.release,
        commits: commitsOf(outcome, options, host, journal.liveCommit),
        record: journal.record,
        warnings: withoutRepeatedCauses([
            ...journal.warnings.values()
        ], outcome),
        notes: [
            ...journal.notes.values()
        ]
    };
    return redact(report, masker);
}


/***/ }),

/***/ 552:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ pollUntil),
/* harmony export */   g: () => (/* binding */ budget)
/* harmony export */ });
/* harmony import */ var _cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4093);

/** Aborts after that time, or with any of the others. */ function budget(ms, ...others) {
    return (0,_cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .timeLimit */ .zc)(ms, undefined, ...others);
}
/** Asks, less and less often, until the answer is yes. Rejects when the signal aborts. */ async function pollUntil(isDone, signal) {
    for(let pause = 20; !await isDone(); pause = Math.min(pause * 2, 1000))await (0,_cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(pause, signal);
}


/***/ }),

/***/ 7631:
/***/ ((module) => {

module.exports = require("../octokit/index.js");

/***/ }),

/***/ 2881:
/***/ ((module) => {

module.exports = require("./stub.js");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = require("crypto");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = require("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = require("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = require("http");

/***/ }),

/***/ 3311:
/***/ ((module) => {

module.exports = require("https");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = require("module");

/***/ }),

/***/ 6897:
/***/ ((module) => {

module.exports = require("net");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = require("node:http");

/***/ }),

/***/ 4708:
/***/ ((module) => {

module.exports = require("node:https");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = require("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = require("node:querystring");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 8321:
/***/ ((module) => {

module.exports = require("node:stream/consumers");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = require("node:tls");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = require("node:util");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = require("path");

/***/ }),

/***/ 3480:
/***/ ((module) => {

module.exports = require("querystring");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = require("stream");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = require("tls");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = require("url");

/***/ }),

/***/ 1404:
/***/ ((module) => {

module.exports = require("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = require("zlib");

/***/ }),

/***/ 2140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ExitCode: () => (/* binding */ ExitCode),
  addPath: () => (/* binding */ addPath),
  debug: () => (/* binding */ debug),
  endGroup: () => (/* binding */ endGroup),
  error: () => (/* binding */ error),
  exportVariable: () => (/* binding */ exportVariable),
  getBooleanInput: () => (/* binding */ getBooleanInput),
  getIDToken: () => (/* binding */ getIDToken),
  getInput: () => (/* binding */ getInput),
  getMultilineInput: () => (/* binding */ getMultilineInput),
  getState: () => (/* binding */ getState),
  group: () => (/* binding */ group),
  info: () => (/* binding */ info),
  isDebug: () => (/* binding */ isDebug),
  markdownSummary: () => (/* reexport */ markdownSummary),
  notice: () => (/* binding */ notice),
  platform: () => (/* reexport */ platform_namespaceObject),
  saveState: () => (/* binding */ saveState),
  setCommandEcho: () => (/* binding */ setCommandEcho),
  setFailed: () => (/* binding */ setFailed),
  setOutput: () => (/* binding */ setOutput),
  setSecret: () => (/* binding */ setSecret),
  startGroup: () => (/* binding */ startGroup),
  summary: () => (/* reexport */ summary),
  toPlatformPath: () => (/* reexport */ toPlatformPath),
  toPosixPath: () => (/* reexport */ toPosixPath),
  toWin32Path: () => (/* reexport */ toWin32Path),
  warning: () => (/* binding */ warning)
});

// NAMESPACE OBJECT: ../@actions/core/lib/platform.js
var platform_namespaceObject = {};
__nccwpck_require__.r(platform_namespaceObject);
__nccwpck_require__.d(platform_namespaceObject, {
  arch: () => (arch),
  getDetails: () => (getDetails),
  isLinux: () => (isLinux),
  isMacOS: () => (isMacOS),
  isWindows: () => (isWindows),
  platform: () => (platform)
});

;// CONCATENATED MODULE: external "os"
const external_os_namespaceObject = require("os");
;// CONCATENATED MODULE: ../@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ../@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_namespaceObject.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __nccwpck_require__(6982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __nccwpck_require__(9896);
;// CONCATENATED MODULE: ../@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${toCommandValue(message)}${external_os_namespaceObject.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_namespaceObject.EOL}${convertedValue}${external_os_namespaceObject.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __nccwpck_require__(6928);
// EXTERNAL MODULE: external "./stub.js"
var external_stub_js_ = __nccwpck_require__(2881);
;// CONCATENATED MODULE: ../@actions/core/lib/summary.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return __awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return __awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_namespaceObject.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = _summary;
const summary = _summary;
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ../@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, external_path_.sep);
}
//# sourceMappingURL=path-utils.js.map
;// CONCATENATED MODULE: ../@actions/core/lib/platform.js
var platform_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const getWindowsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout: version } = yield external_stub_js_.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', undefined, {
        silent: true
    });
    const { stdout: name } = yield external_stub_js_.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', undefined, {
        silent: true
    });
    return {
        name: name.trim(),
        version: version.trim()
    };
});
const getMacOsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c, _d;
    const { stdout } = yield external_stub_js_.getExecOutput('sw_vers', undefined, {
        silent: true
    });
    const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : '';
    const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : '';
    return {
        name,
        version
    };
});
const getLinuxInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout } = yield external_stub_js_.getExecOutput('lsb_release', ['-i', '-r', '-s'], {
        silent: true
    });
    const [name, version] = stdout.trim().split('\n');
    return {
        name,
        version
    };
});
const platform = external_os_namespaceObject.platform();
const arch = external_os_namespaceObject.arch();
const isWindows = platform === 'win32';
const isMacOS = platform === 'darwin';
const isLinux = platform === 'linux';
function getDetails() {
    return platform_awaiter(this, void 0, void 0, function* () {
        return Object.assign(Object.assign({}, (yield (isWindows
            ? getWindowsInfo()
            : isMacOS
                ? getMacOsInfo()
                : getLinuxInfo()))), { platform,
            arch,
            isWindows,
            isMacOS,
            isLinux });
    });
}
//# sourceMappingURL=platform.js.map
;// CONCATENATED MODULE: ../@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${external_path_.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_namespaceObject.EOL);
    issueCommand('set-output', { name }, toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    issueCommand('error', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    issueCommand('warning', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_namespaceObject.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield external_stub_js_.OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map

/***/ }),

/***/ 7218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Jv: () => (/* binding */ legacyHookDecode)
});

// UNUSED EXPORTS: E_ENCODING, TextDecoder, TextDecoderStream, TextEncoder, TextEncoderStream, getBOMEncoding, getMultibyteEncoder, isMultibyte, isomorphicDecode, isomorphicEncode, labelToName, normalizeEncoding, setMultibyte

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/_utils.js


const _utils_Buffer = /* @__PURE__ */ (() => globalThis.Buffer)()

function assert(condition, msg) {
  if (!condition) throw new Error(msg)
}

function _utils_assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return
  throw new TypeError('Expected an Uint8Array')
}

// On arrays in heap (<= 64) it's cheaper to copy into a pooled buffer than lazy-create the ArrayBuffer storage
const toBuf = (x) =>
  x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1
    ? _utils_Buffer.from(x)
    : _utils_Buffer.from(x.buffer, x.byteOffset, x.byteLength)

const _utils_E_STRING = 'Input is not a string'
const _utils_E_STRICT_UNICODE = 'Input is not well-formed Unicode'

// Input is never pooled
function fromUint8(arr, format) {
  switch (format) {
    case 'uint8':
      if (arr.constructor !== Uint8Array) throw new Error('Unexpected')
      return arr
    case 'arraybuffer':
      if (arr.byteLength !== arr.buffer.byteLength) throw new Error('Unexpected')
      return arr.buffer
    case 'buffer':
      if (arr.length <= 64) return _utils_Buffer.from(arr)
      return _utils_Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
  }

  throw new TypeError('Unexpected format')
}

// Input can be pooled
function fromBuffer(arr, format) {
  switch (format) {
    case 'uint8':
      // byteOffset check is slightly faster and covers most pooling, so it comes first
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr)
      }

      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength)
    case 'arraybuffer':
      return arr.buffer.byteLength === arr.byteLength
        ? arr.buffer
        : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength)
    case 'buffer':
      if (arr.constructor !== _utils_Buffer) throw new Error('Unexpected')
      return arr
  }

  throw new TypeError('Unexpected format')
}

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/platform.native.js
const { Buffer: platform_native_Buffer } = globalThis
const haveNativeBuffer = platform_native_Buffer && !platform_native_Buffer.TYPED_ARRAY_SUPPORT
const platform_native_nativeBuffer = haveNativeBuffer ? platform_native_Buffer : null
const platform_native_isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)()
const isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)()
const platform_native_isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)()

// We consider Node.js TextDecoder/TextEncoder native
// Still needed in platform.native.js as this is re-exported to platform.js
let isNative = (x) => x && (haveNativeBuffer || `${x}`.includes('[native code]'))
if (!haveNativeBuffer && isNative(() => {})) isNative = () => false // e.g. XS, we don't want false positives

const platform_native_nativeEncoder = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() =>
  isNative(globalThis.TextEncoder) ? new TextEncoder() : null)()))
const nativeDecoder = /* @__PURE__ */ (() =>
  isNative(globalThis.TextDecoder) ? new TextDecoder('utf-8', { ignoreBOM: true }) : null)()

// Actually windows-1252, compatible with ascii and latin1 decoding
// Beware that on non-latin1, i.e. on windows-1252, this is broken in ~all Node.js versions released
// in 2025 due to a regression, so we call it Latin1 as it's usable only for that
const nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  // Not all barebone engines with TextDecoder support something except utf-8, detect
  if (nativeDecoder) {
    try {
      return new TextDecoder('latin1', { ignoreBOM: true })
    } catch {}
  }

  return null
})()

function decodePartAddition(a, start, end, m) {
  let o = ''
  let i = start
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    o += m[x0]
    o += m[x1]
    o += m[x2]
    o += m[x3]
  }

  while (i < end) o += m[a[i++]]
  return o
}

// Decoding with templates is faster on Hermes
function decodePartTemplates(a, start, end, m) {
  let o = ''
  let i = start
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    const x4 = a[i + 4]
    const x5 = a[i + 5]
    const x6 = a[i + 6]
    const x7 = a[i + 7]
    const x8 = a[i + 8]
    const x9 = a[i + 9]
    const x10 = a[i + 10]
    const x11 = a[i + 11]
    const x12 = a[i + 12]
    const x13 = a[i + 13]
    const x14 = a[i + 14]
    const x15 = a[i + 15]
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`
  }

  while (i < end) o += m[a[i++]]
  return o
}

const decodePart = platform_native_isHermes ? decodePartTemplates : decodePartAddition
function decode2string(arr, start, end, m) {
  if (end - start > 30_000) {
    // Limit concatenation to avoid excessive GC
    // Thresholds checked on Hermes for toHex
    const concat = []
    for (let i = start; i < end; ) {
      const step = i + 500
      const iNext = step > end ? end : step
      concat.push(decodePart(arr, i, iNext, m))
      i = iNext
    }

    const res = concat.join('')
    concat.length = 0
    return res
  }

  return decodePart(arr, start, end, m)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function encodeCharcodesHermes(str, arr) {
  const length = str.length
  if (length > 64) {
    const at = str.charCodeAt.bind(str) // faster on strings from ~64 chars on Hermes, but can be 10x slower on e.g. JSC
    for (let i = 0; i < length; i++) arr[i] = at(i)
  } else {
    for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  }

  return arr
}

function encodeCharcodesPure(str, arr) {
  const length = str.length
  // Can be optimized with unrolling, but this is not used on non-Hermes atm
  for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  return arr
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

const platform_native_encodeCharcodes = (/* unused pure expression or super */ null && (platform_native_isHermes ? encodeCharcodesHermes : encodeCharcodesPure))

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/utf16.js




const utf16_E_STRICT = 'Input is not well-formed utf16'
const isWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.isWellFormed)()))
const toWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.toWellFormed)()))

const replacementCodepoint = 0xff_fd
const replacementCodepointSwapped = 0xfd_ff

const to16 = (a) => new Uint16Array(a.buffer, a.byteOffset, a.byteLength / 2) // Requires checked length and alignment!

function encodeApi(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  // On v8 and SpiderMonkey, check via isWellFormed is faster than js
  // On JSC, check during loop is faster than isWellFormed
  // If isWellFormed is available, we skip check during decoding and recheck after
  // If isWellFormed is unavailable, we check in js during decoding
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(E_STRICT_UNICODE)
  const shouldSwap = (isLE && format === 'uint8-be') || (!isLE && format === 'uint8-le')
  const u16 = encode(str, loose, !loose && isWellFormedStr, shouldSwap)

  // Bytes are already swapped and format is already checked, we need to just cast the view
  return format === 'uint16' ? u16 : new Uint8Array(u16.buffer, u16.byteOffset, u16.byteLength)
}

const fatalLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true, fatal: true }) : null
const looseLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true }) : null
const fatalBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true, fatal: true }) : null
const looseBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true }) : null

function decodeApiDecoders(input, loose, format) {
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
  } else {
    throw new TypeError('Unknown format')
  }

  const le = format === 'uint8-le' || (format === 'uint16' && platform_native_isLE)
  return (le ? (loose ? looseLE : fatalLE) : loose ? looseBE : fatalBE).decode(input)
}

function decodeApiJS(input, loose, format) {
  let u16
  switch (format) {
    case 'uint16':
      if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
      u16 = input
      break
    case 'uint8-le':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, true)
      break
    case 'uint8-be':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, false)
      break
    default:
      throw new TypeError('Unknown format')
  }

  const str = decode(u16, loose, (!loose && isWellFormedStr) || (loose && toWellFormedStr))
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(utf16_E_STRICT)
  if (loose && toWellFormedStr) return toWellFormedStr.call(str)

  return str
}

function to16input(u8, le) {
  // Assume even number of bytes
  if (le === isLE) return to16(u8.byteOffset % 2 === 0 ? u8 : Uint8Array.from(u8))
  return to16(swap16(Uint8Array.from(u8)))
}

const decode = (u16, loose = false, checked = false) => {
  if (checked || isWellFormed(u16)) return decodeUCS2(u16)
  if (!loose) throw new TypeError(utf16_E_STRICT)
  return decodeUCS2(toWellFormed(Uint16Array.from(u16))) // cloned for replacement
}

function encode(str, loose = false, checked = false, swapped = false) {
  const arr = new Uint16Array(str.length)
  if (checked) return swapped ? encodeCheckedSwapped(str, arr) : encodeChecked(str, arr)
  return swapped ? encodeUncheckedSwapped(str, arr, loose) : encodeUnchecked(str, arr, loose)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

// Assumes checked length % 2 === 0, otherwise does not swap tail
function swap16(u8) {
  let i = 0
  for (const last3 = u8.length - 3; i < last3; i += 4) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    const x2 = u8[i + 2]
    const x3 = u8[i + 3]
    u8[i] = x1
    u8[i + 1] = x0
    u8[i + 2] = x3
    u8[i + 3] = x2
  }

  for (const last = u8.length - 1; i < last; i += 2) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    u8[i] = x1
    u8[i + 1] = x0
  }

  return u8
}

// Splitting paths into small functions helps (at least on SpiderMonkey)

const encodeChecked = (str, arr) => encodeCharcodes(str, arr) // Same as encodeLatin1, but with Uint16Array

function encodeCheckedSwapped(str, arr) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const x = str.charCodeAt(i)
    arr[i] = ((x & 0xff) << 8) | (x >> 8)
  }

  return arr
}

// lead: d800 - dbff, trail: dc00 - dfff

function encodeUnchecked(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = code
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepoint
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepoint
        } else {
          i++ // consume next
          arr[i] = next
        }
      }
    }
  }

  return arr
}

function encodeUncheckedSwapped(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = ((code & 0xff) << 8) | (code >> 8)
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepointSwapped
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepointSwapped
        } else {
          i++ // consume next
          arr[i] = ((next & 0xff) << 8) | (next >> 8)
        }
      }
    }
  }

  return arr
}

// Only needed on Hermes, everything else has native impl
function toWellFormed(u16) {
  const length = u16.length
  for (let i = 0; i < length; i++) {
    const code = u16[i]
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        u16[i] = replacementCodepoint
      } else {
        const next = u16[i + 1] // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          u16[i] = replacementCodepoint
        } else {
          i++ // consume next
        }
      }
    }
  }

  return u16
}

// Only needed on Hermes, everything else has native impl
function isWellFormed(u16) {
  const length = u16.length
  let i = 0

  const m = 0x80_00_80_00
  const l = 0xd8_00
  const h = 0xe0_00

  // Speedup with u32, by skipping to the first surrogate
  // Only implemented for aligned input for now, but almost all input is aligned (pooled Buffer or 0 offset)
  if (length > 32 && u16.byteOffset % 4 === 0) {
    const u32length = (u16.byteLength / 4) | 0
    const u32 = new Uint32Array(u16.buffer, u16.byteOffset, u32length)
    for (const last3 = u32length - 3; ; i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      if (a & m || b & m || c & m || d & m) break // bitwise OR does not make this faster on Hermes
    }

    for (; i < u32length; i++) if (u32[i] & m) break
    i *= 2
  }

  // An extra loop gives ~30-40% speedup e.g. on English text without surrogates but with other symbols above 0x80_00
  for (const last3 = length - 3; ; i += 4) {
    if (i >= last3) break
    const a = u16[i]
    const b = u16[i + 1]
    const c = u16[i + 2]
    const d = u16[i + 3]
    if ((a >= l && a < h) || (b >= l && b < h) || (c >= l && c < h) || (d >= l && d < h)) break
  }

  for (; i < length; i++) {
    const code = u16[i]
    if (code >= l && code < h) {
      // An unexpected trail or a lead at the very end of input
      if (code >= 0xdc_00 || i + 1 >= length) return false
      i++ // consume next
      const next = u16[i] // Process valid pairs immediately
      if (next < 0xdc_00 || next >= h) return false
    }
  }

  return true
}

;// CONCATENATED MODULE: ../@exodus/bytes/utf16.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

const { isWellFormed: utf16_node_isWellFormed, toWellFormed: utf16_node_toWellFormed } = String.prototype
const to8 = (a) => new Uint8Array(a.buffer, a.byteOffset, a.byteLength)

// Unlike utf8, operates on Uint16Arrays by default

function utf16_node_encode(str, loose = false, format = 'uint16') {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  if (loose) {
    str = utf16_node_toWellFormed.call(str) // Buffer doesn't do this with utf16 encoding
  } else if (!utf16_node_isWellFormed.call(str)) {
    throw new TypeError(E_STRICT_UNICODE)
  }

  const ble = Buffer.allocUnsafeSlow(str.length * 2) // non-pooled
  ble.ucs2Write(str)

  if (format === 'uint8-le') return to8(ble)
  if (format === 'uint8-be') return to8(ble.swap16())
  if (format === 'uint16') {
    const b = ble.byteOffset % 2 === 0 ? ble : Buffer.from(ble) // it should be already aligned, but just in case
    if (!isLE) b.swap16()
    return new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  }

  /* c8 ignore next */
  throw new Error('Unreachable')
}

// Convert to Buffer view or a swapped Buffer copy
const swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength)
  return swap ? Buffer.from(b).swap16() : b
}

// We skip TextDecoder on Node.js, as it's is somewhy significantly slower than Buffer for utf16
// Also, it incorrectly misses replacements with Node.js is built without ICU, we fix that
function decodeNode(input, loose = false, format = 'uint16') {
  let ble
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
    ble = swapped(input, !platform_native_isLE)
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
    ble = swapped(input, format === 'uint8-be')
  } else {
    throw new TypeError('Unknown format')
  }

  const str = ble.ucs2Slice(0, ble.byteLength)
  if (loose) return utf16_node_toWellFormed.call(str)
  if (utf16_node_isWellFormed.call(str)) return str
  throw new TypeError(utf16_E_STRICT)
}

const utf16_node_decode = isDeno ? decodeApiDecoders : decodeNode

const utf16fromString = (str, format = 'uint16') => utf16_node_encode(str, false, format)
const utf16fromStringLoose = (str, format = 'uint16') => utf16_node_encode(str, true, format)
const utf16toString = (arr, format = 'uint16') => utf16_node_decode(arr, false, format)
const utf16toStringLoose = (arr, format = 'uint16') => utf16_node_decode(arr, true, format)

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/utf8.js




const utf8_E_STRICT = 'Input is not well-formed utf8'

const replacementPoint = 0xff_fd
const shouldUseEscapePath = (/* unused pure expression or super */ null && (isHermes)) // faster only on Hermes, js path beats it on normal engines
const { decodeURIComponent: utf8_decodeURIComponent, escape: utf8_escape } = globalThis

function decodeFast(arr, loose) {
  // Fast path for ASCII prefix, this is faster than all alternatives below
  const prefix = decodeLatin1(arr, 0, asciiPrefix(arr)) // No native decoder to use, so decodeAscii is useless here
  if (prefix.length === arr.length) return prefix

  // This codepath gives a ~3x perf boost on Hermes
  if (shouldUseEscapePath && utf8_escape && utf8_decodeURIComponent) {
    const o = utf8_escape(decodeLatin1(arr, prefix.length, arr.length))
    try {
      return prefix + utf8_decodeURIComponent(o) // Latin1 to utf8
    } catch {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      // Ok, we have to use manual implementation for loose decoder
    }
  }

  return prefix + utf8_decode(arr, loose, prefix.length)
}

// https://encoding.spec.whatwg.org/#utf-8-decoder
// We are most likely in loose mode, for non-loose escape & decodeURIComponent solved everything
function utf8_decode(arr, loose, start = 0) {
  start |= 0
  const end = arr.length
  let out = ''
  const chunkSize = 0x2_00 // far below MAX_ARGUMENTS_LENGTH in npmjs.com/buffer, we use smaller chunks
  const tmpSize = Math.min(end - start, chunkSize + 1) // need 1 extra slot for last codepoint, which can be 2 charcodes
  const tmp = new Array(tmpSize).fill(0)
  let ti = 0

  for (let i = start; i < end; i++) {
    if (ti >= chunkSize) {
      tmp.length = ti // can be larger by 1 if last codepoint is two charcodes
      out += String.fromCharCode.apply(String, tmp)
      if (tmp.length <= chunkSize) tmp.push(0) // restore 1 extra slot for last codepoint
      ti = 0
    }

    const byte = arr[i]
    if (byte < 0x80) {
      tmp[ti++] = byte
      // ascii fast path is in decodeFast(), this is called only on non-ascii input
      // so we don't unroll this anymore
    } else if (byte < 0xc2) {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    } else if (byte < 0xe0) {
      // need 1 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte1 = arr[i + 1]
      if (byte1 < 0x80 || byte1 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0x1f) << 6) | (byte1 & 0x3f)
    } else if (byte < 0xf0) {
      // need 2 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xe0 ? 0xa0 : 0x80
      const upper = byte === 0xed ? 0x9f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0xf) << 12) | ((byte1 & 0x3f) << 6) | (byte2 & 0x3f)
    } else if (byte <= 0xf4) {
      // need 3 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xf0 ? 0x90 : 0x80
      const upper = byte === 0xf4 ? 0x8f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte3 = arr[i + 1]
      if (byte3 < 0x80 || byte3 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      const codePoint =
        ((byte & 0xf) << 18) | ((byte1 & 0x3f) << 12) | ((byte2 & 0x3f) << 6) | (byte3 & 0x3f)
      if (codePoint > 0xff_ff) {
        // split into char codes as String.fromCharCode is faster than String.fromCodePoint
        const u = codePoint - 0x1_00_00
        tmp[ti++] = 0xd8_00 + ((u >> 10) & 0x3_ff)
        tmp[ti++] = 0xdc_00 + (u & 0x3_ff)
      } else {
        tmp[ti++] = codePoint
      }
      // eslint-disable-next-line sonarjs/no-duplicated-branches
    } else {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    }
  }

  if (ti === 0) return out
  tmp.length = ti
  return out + String.fromCharCode.apply(String, tmp)
}

function utf8_encode(string, loose) {
  const length = string.length
  let small = true
  let bytes = new Uint8Array(length) // assume ascii

  let i = encodeAsciiPrefix(bytes, string)
  let p = i
  for (; i < length; i++) {
    let code = string.charCodeAt(i)
    if (code < 0x80) {
      bytes[p++] = code
      // Unroll the loop a bit for faster ops
      while (true) {
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
      }

      if (i >= length) break
      // now, code is present and >= 0x80
    }

    if (small) {
      // TODO: use resizable array buffers? will have to return a non-resizeable one
      if (p !== i) /* c8 ignore next */ throw new Error('Unreachable') // Here, p === i (only when small is still true)
      const bytesNew = new Uint8Array(p + (length - i) * 3) // maximium can be 3x of the string length in charcodes
      bytesNew.set(bytes)
      bytes = bytesNew
      small = false
    }

    // surrogate, charcodes = [d800 + a & 3ff, dc00 + b & 3ff]; codePoint = 0x1_00_00 | (a << 10) | b
    // lead: d800 - dbff
    // trail: dc00 - dfff
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // Can't be a valid trail as we already processed that below

      if (code > 0xdb_ff || i + 1 >= length) {
        // An unexpected trail or a lead at the very end of input
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
        continue
      }

      const next = string.charCodeAt(i + 1) // Process valid pairs immediately
      if (next >= 0xdc_00 && next < 0xe0_00) {
        // here, codePoint is always between 0x1_00_00 and 0x11_00_00, we encode as 4 bytes
        const codePoint = (((code - 0xd8_00) << 10) | (next - 0xdc_00)) + 0x1_00_00
        bytes[p++] = (codePoint >> 18) | 0xf0
        bytes[p++] = ((codePoint >> 12) & 0x3f) | 0x80
        bytes[p++] = ((codePoint >> 6) & 0x3f) | 0x80
        bytes[p++] = (codePoint & 0x3f) | 0x80
        i++ // consume next
      } else {
        // Next is not a trail, leave next unconsumed but process unmatched lead error
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
      }

      continue
    }

    // We are left with a non-pair char code above ascii, it gets encoded to 2 or 3 bytes
    if (code < 0x8_00) {
      bytes[p++] = (code >> 6) | 0xc0
      bytes[p++] = (code & 0x3f) | 0x80
    } else {
      bytes[p++] = (code >> 12) | 0xe0
      bytes[p++] = ((code >> 6) & 0x3f) | 0x80
      bytes[p++] = (code & 0x3f) | 0x80
    }
  }

  return bytes.length === p ? bytes : bytes.slice(0, p)
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
;// CONCATENATED MODULE: ../@exodus/bytes/utf8.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

let decoderFatal
const decoderLoose = new TextDecoder('utf-8', { ignoreBOM: true })
const { isWellFormed: utf8_node_isWellFormed } = String.prototype
const utf8_node_isDeno = !!globalThis.Deno

try {
  decoderFatal = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true })
} catch {
  // Without ICU, Node.js doesn't support fatal option for utf-8
}

function utf8_node_encode(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(_utils_E_STRING)
  const strLength = str.length
  if (strLength === 0) return new Uint8Array() // faster than Uint8Array.of
  let res
  if (strLength > 0x4_00 && !utf8_node_isDeno) {
    // Faster for large strings
    const byteLength = Buffer.byteLength(str)
    res = format === 'buffer' ? Buffer.allocUnsafe(byteLength) : Buffer.allocUnsafeSlow(byteLength)
    const written = byteLength === strLength ? res.latin1Write(str) : res.utf8Write(str)
    if (written !== byteLength) throw new Error('Failed to write all bytes') // safeguard just in case
  } else {
    res = Buffer.from(str)
  }

  // Loose and ascii do not need the check
  if (!loose && res.length !== strLength && !utf8_node_isWellFormed.call(str)) {
    throw new TypeError(_utils_E_STRICT_UNICODE)
  }

  return fromBuffer(res, format)
}

function utf8_node_decode(arr, loose = false) {
  _utils_assertU8(arr)
  const byteLength = arr.byteLength
  if (byteLength === 0) return ''
  if (byteLength > 0x6_00 && !(utf8_node_isDeno && loose) && (0,external_node_buffer_.isAscii)(arr)) {
    // On non-ascii strings, this loses ~10% * [relative position of the first non-ascii byte] (up to 10% total)
    // On ascii strings, this wins 1.5x on loose = false and 1.3x on loose = true
    // Only makes sense for large enough strings
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
    if (utf8_node_isDeno) return buf.toString() // Deno suffers from .latin1Slice
    return buf.latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice
  }

  if (loose) return decoderLoose.decode(arr)
  if (decoderFatal) return decoderFatal.decode(arr)

  // We are in an env without native fatal decoder support (non-fixed Node.js without ICU)
  // Well, just recheck against encode if it contains replacement then, this is still faster than js impl
  const str = decoderLoose.decode(arr)
  if (str.includes('\uFFFD') && !Buffer.from(str).equals(arr)) throw new TypeError(utf8_E_STRICT)
  return str
}

const utf8fromString = (str, format = 'uint8') => utf8_node_encode(str, false, format)
const utf8fromStringLoose = (str, format = 'uint8') => utf8_node_encode(str, true, format)
const utf8toString = (arr) => utf8_node_decode(arr, false)
const utf8toStringLoose = (arr) => utf8_node_decode(arr, true)

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/latin1.js


const atob = /* @__PURE__ */ (() => globalThis.atob)()
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)()

// See http://stackoverflow.com/a/22747272/680742, which says that lowest limit is in Chrome, with 0xffff args
// On Hermes, actual max is 0x20_000 minus current stack depth, 1/16 of that should be safe
const maxFunctionArgs = 0x20_00

// toBase64+atob path is faster on everything where fromBase64 is fast
const useLatin1atob = web64 && atob

function latin1_asciiPrefix(arr) {
  let p = 0 // verified ascii bytes
  const length = arr.length
  // Threshold tested on Hermes (worse on <=48, better on >=52)
  // Also on v8 arrs of size <=64 might be on heap and using Uint32Array on them is unoptimal
  if (length > 64) {
    // Speedup with u32
    const u32start = (4 - (arr.byteOffset & 3)) % 4 // offset start by this many bytes for alignment
    for (; p < u32start; p++) if (arr[p] >= 0x80) return p
    const u32length = ((arr.byteLength - u32start) / 4) | 0
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length)
    let i = 0
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      // "(a | b | c | d) & mask" is slower on Hermes though faster on v8
      if (a & 0x80_80_80_80 || b & 0x80_80_80_80 || c & 0x80_80_80_80 || d & 0x80_80_80_80) break
    }

    for (; i < u32length; p += 4, i++) if (u32[i] & 0x80_80_80_80) break
  }

  for (; p < length; p++) if (arr[p] >= 0x80) return p
  return length
}

// Capable of decoding Uint16Array to UTF-16 as well as Uint8Array to Latin-1
function latin1_decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0
  stop |= 0
  const total = stop - start
  if (total === 0) return ''

  if (
    useLatin1atob &&
    total >= 256 &&
    total < 1e8 &&
    arr.toBase64 === web64 &&
    arr.BYTES_PER_ELEMENT === 1
  ) {
    const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
    return atob(sliced.toBase64())
  }

  if (total > maxFunctionArgs) {
    let prefix = ''
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs)
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1))
      i = i1
    }

    return prefix
  }

  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
  return String.fromCharCode.apply(String, sliced)
}

// Unchecked for well-formedness, raw. Expects Uint16Array input
const latin1_decodeUCS2 =
  platform_native_nativeBuffer && platform_native_isLE && !isDeno
    ? (u16, stop = u16.length) => {
        // TODO: fast path for BE, perhaps faster path for Deno. Note that decoder replaces, this function doesn't
        if (stop > 32) return platform_native_nativeBuffer.from(u16.buffer, u16.byteOffset, stop * 2).ucs2Slice() // from 64 bytes, below are in heap
        return latin1_decodeLatin1(u16, 0, stop)
      }
    : (u16, stop = u16.length) => latin1_decodeLatin1(u16, 0, stop)

// Does not check input, uses best available method
// Building an array for this is only faster than proper string concatenation when TextDecoder or native Buffer are available
const decodeAscii = platform_native_nativeBuffer
  ? (a) =>
      // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
      a.byteLength >= 0x3_00 && !isDeno
        ? platform_native_nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) // .latin1Slice is faster than .asciiSlice
        : nativeDecoder.decode(a) // On Node.js, utf8 decoder is faster than latin1
  : nativeDecoderLatin1
    ? (a) => nativeDecoderLatin1.decode(a) // On browsers (specifically WebKit), latin1 decoder is faster than utf8
    : (a) =>
        latin1_decodeLatin1(
          a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
        )

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function latin1_encodeAsciiPrefix(x, s) {
  let i = 0
  for (const len3 = s.length - 3; i < len3; i += 4) {
    const x0 = s.charCodeAt(i), x1 = s.charCodeAt(i + 1), x2 = s.charCodeAt(i + 2), x3 = s.charCodeAt(i + 3) // prettier-ignore
    if ((x0 | x1 | x2 | x3) >= 128) break
    x[i] = x0
    x[i + 1] = x1
    x[i + 2] = x2
    x[i + 3] = x3
  }

  return i
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

// Warning: can be used only on checked strings, converts strings to 8-bit
const encodeLatin1 = (str) => encodeCharcodes(str, new Uint8Array(str.length))

// Expects nativeEncoder to be present
const useEncodeInto = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => isHermes && nativeEncoder?.encodeInto)()))
const encodeAscii = (/* unused pure expression or super */ null && (useEncodeInto
  ? (str, ERR) => {
      // Much faster in Hermes
      const codes = new Uint8Array(str.length + 4) // overshoot by a full utf8 char
      const info = nativeEncoder.encodeInto(str, codes)
      if (info.read !== str.length || info.written !== str.length) throw new SyntaxError(ERR) // non-ascii
      return codes.subarray(0, str.length)
    }
  : nativeBuffer
    ? (str, ERR) => {
        // TextEncoder is slow on Node.js 24 / 25 (was ok on 22)
        // Node.js Buffer.from always returns 8-byte aligned allocations, this is safe for e.g. conversion to Uint32Array
        const codes = nativeBuffer.from(str, 'utf8') // ascii/latin1 coerces, we need to check
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength)
      }
    : (str, ERR) => {
        const codes = nativeEncoder.encode(str)
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return codes
      }))

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/single-byte.encodings.js
// See tests/encoding/fixtures/single-byte/dump.js for generator

const r = 0xff_fd

/* eslint-disable unicorn/numeric-separators-style, @exodus/export-default/named */

// Common ranges

// prettier-ignore
const i2 = [189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
// prettier-ignore
const iB = [[58,3424],[4,r],[29,3424],[4,r]]
const i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97]
const w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103]
const w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103]
// prettier-ignore
const w7 = [64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
const w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061]
// prettier-ignore
const k8b = [-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
// prettier-ignore
const k8a = [9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]

// prettier-ignore
const maps = {
  ibm866: [[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
  'koi8-u': [...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],
  'koi8-r': [...k8a,[15,9391],846,[11,9390],...k8b],
  macintosh: [68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
  'x-mac-cyrillic': [[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
  'windows-874': [8236,[4],8097,[11],...w8,[9],...iB],
}

// windows-1250 - windows-1258
// prettier-ignore
;[
  [...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],
  [898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],
  [...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],
  [8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],
  [...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],
  [...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],
  [8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],
  [...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],
  [...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109],
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m
});

// iso-8859-1 - iso-8859-16
// prettier-ignore
;[
  [], // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],
  [133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],
  [99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],
  [[12,864],0,[66,864],8230,[12,864],-86,864,864],
  [[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],
  [8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],
  [r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],
  i9, // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],
  iB, // non-WHATWG, which maps iso-8859-11 to windows-874
  null, // no 12
  [8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],
  [7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],
  [[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],
  [99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285],
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m]
});

/* harmony default export */ const single_byte_encodings = (maps);

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/single-byte.js




const single_byte_E_STRICT = 'Input is not well-formed for this encoding'
const xUserDefined = 'x-user-defined'
const iso8i = 'iso-8859-8-i'

const assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings, encoding) || encoding === xUserDefined || encoding === iso8i) return
  throw new RangeError('Unsupported encoding')
}

const single_byte_r = 0xff_fd

function getEncoding(encoding) {
  assertEncoding(encoding)
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 0xf7_80 + i)
  if (encoding === iso8i) encoding = 'iso-8859-8'
  const enc = single_byte_encodings[encoding]
  const deltas = enc.flatMap((x) => (Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x))
  return deltas.map((x, i) => (x === single_byte_r ? x : x + 128 + i))
}

const mappers = new Map()
const decoders = new Map()
const encmaps = new Map()

// Used only on Node.js, no reason to optimize for anything else
// E.g. avoiding .from and filling zero-initialized arr manually is faster on Hermes, but we avoid this codepath on Hermes completely
function encodingMapper(encoding) {
  const cached = mappers.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  let map
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i) => i) // Unicode subset
      map.set(Uint16Array.from(codes), 128)
    }

    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start)) // copy to modify in-place, also those are 16-bit now
    let i = 0
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]]
      o[i + 1] = map[o[i + 1]]
      o[i + 2] = map[o[i + 2]]
      o[i + 3] = map[o[i + 3]]
      o[i + 4] = map[o[i + 4]]
      o[i + 5] = map[o[i + 5]]
      o[i + 6] = map[o[i + 6]]
      o[i + 7] = map[o[i + 7]]
    }

    for (const end = o.length; i < end; i++) o[i] = map[o[i]]
    return o
  }

  mappers.set(encoding, { mapper, incomplete })
  return { mapper, incomplete }
}

function encodingDecoder(encoding) {
  const cached = decoders.get(encoding)
  if (cached) return cached
  const isLatin1 = encoding === 'iso-8859-1'
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => latin1_decodeLatin1(arr) // native decoder is faster for ascii below

  let strings
  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes)
      while (allCodes.length < 256) allCodes.push(allCodes.length)
      strings = allCodes.map((c) => String.fromCharCode(c))
    }

    const prefixLen = latin1_asciiPrefix(arr)
    if (prefixLen === arr.length) return decodeAscii(arr)
    if (isLatin1) return latin1_decodeLatin1(arr) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const prefix = latin1_decodeLatin1(arr, 0, prefixLen) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const suffix = decode2string(arr, prefix.length, arr.length, strings)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }

  decoders.set(encoding, decoder)
  return decoder
}

function single_byte_encodeMap(encoding) {
  const cached = encmaps.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  let max = 128
  while (codes.length < 128) codes.push(128 + codes.length)
  for (const code of codes) if (code > max && code !== single_byte_r) max = code
  const map = new Uint8Array(max + 1) // < 10 KiB for all except macintosh, 63 KiB for macintosh
  for (let i = 0; i < 128; i++) {
    map[i] = i
    if (codes[i] !== single_byte_r) map[codes[i]] = 128 + i
  }

  encmaps.set(encoding, map)
  return map
}

;// CONCATENATED MODULE: ../@exodus/bytes/single-byte.node.js






function latin1Prefix(arr, start) {
  let p = start | 0
  const length = arr.length
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 0xe0) === 0x80) return p
    if ((arr[p + 1] & 0xe0) === 0x80) return p + 1
    if ((arr[p + 2] & 0xe0) === 0x80) return p + 2
    if ((arr[p + 3] & 0xe0) === 0x80) return p + 3
  }

  for (; p < length; p++) {
    if ((arr[p] & 0xe0) === 0x80) return p
  }

  return length
}

function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== 'boolean') throw new TypeError('loose option should be boolean')
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding) // asserts
    return (arr) => {
      _utils_assertU8(arr)
      if (arr.byteLength === 0) return ''
      if ((0,external_node_buffer_.isAscii)(arr)) return toBuf(arr).toString()
      return jsDecoder(arr, loose) // somewhy faster on Deno anyway, TODO: optimize?
    }
  }

  const isLatin1 = encoding === 'iso-8859-1'
  const latin1path = encoding === 'windows-1252'
  const { incomplete, mapper } = encodingMapper(encoding) // asserts
  return (arr) => {
    _utils_assertU8(arr)
    if (arr.byteLength === 0) return ''
    if (isLatin1 || (0,external_node_buffer_.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice

    // Node.js TextDecoder is broken, so we can't use it. It's also slow anyway

    let prefixBytes = latin1_asciiPrefix(arr)
    let prefix = ''
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes)
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes) // .latin1Slice is faster than .asciiSlice
      if (prefixBytes === arr.length) return prefix
    }

    const b = toBuf(mapper(arr, prefix.length)) // prefix.length can mismatch prefixBytes
    if (!platform_native_isLE) b.swap16()
    const suffix = b.ucs2Slice(0, b.byteLength)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }
}

const NON_LATIN = /[^\x00-\xFF]/ // eslint-disable-line no-control-regex

function single_byte_node_encode(s, m) {
  const len = s.length
  let i = 0
  const b = Buffer.from(s, 'utf-16le') // aligned
  if (!isLE) b.swap16()
  const x = new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  for (const len3 = len - 3; i < len3; i += 4) {
    const x0 = x[i], x1 = x[i + 1], x2 = x[i + 2], x3 = x[i + 3] // prettier-ignore
    const c0 = m[x0], c1 = m[x1], c2 = m[x2], c3 = m[x3] // prettier-ignore
    if (!(c0 && c1 && c2 && c3) && ((!c0 && x0) || (!c1 && x1) || (!c2 && x2) || (!c3 && x3))) return null // prettier-ignore
    x[i] = c0
    x[i + 1] = c1
    x[i + 2] = c2
    x[i + 3] = c3
  }

  for (; i < len; i++) {
    const x0 = x[i]
    const c0 = m[x0]
    if (!c0 && x0) return null
    x[i] = c0
  }

  return new Uint8Array(x)
}

function single_byte_node_latin1fromString(s) {
  if (typeof s !== 'string') throw new TypeError(E_STRING)
  if (NON_LATIN.test(s)) throw new TypeError(E_STRICT)
  const ab = new ArrayBuffer(s.length)
  Buffer.from(ab).latin1Write(s)
  return new Uint8Array(ab)
}

function createSinglebyteEncoder(encoding, { mode = 'fatal' } = {}) {
  // TODO: replacement, truncate (replacement will need varying length)
  if (mode !== 'fatal') throw new Error('Unsupported mode')
  if (encoding === 'iso-8859-1') return single_byte_node_latin1fromString
  const m = encodeMap(encoding) // asserts

  return (s) => {
    if (typeof s !== 'string') throw new TypeError(E_STRING)

    // Instead of an ASCII regex check, encode optimistically - this is faster
    // Check for 8-bit string with a regex though, this is instant on 8-bit strings so doesn't hurt the ASCII fast path
    if (!NON_LATIN.test(s)) {
      const byteLength = Buffer.byteLength(s)
      // ascii/latin1 coerces, we need to check
      if (byteLength === s.length) {
        const ab = new ArrayBuffer(byteLength)
        Buffer.from(ab).latin1Write(s)
        return new Uint8Array(ab)
      }
    }

    const res = single_byte_node_encode(s, m)
    if (!res) throw new TypeError(E_STRICT)
    return res
  }
}

const single_byte_node_latin1toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('iso-8859-1')))
const windows1252toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('windows-1252')))
const windows1252fromString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteEncoder('windows-1252')))

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/encoding.labels.js
// See https://encoding.spec.whatwg.org/#names-and-labels

/* eslint-disable @exodus/export-default/named */
// prettier-ignore
const labels = {
  'utf-8': ['unicode-1-1-utf-8', 'unicode11utf8', 'unicode20utf8', 'utf8', 'x-unicode20utf8'],
  'utf-16be': ['unicodefffe'],
  'utf-16le': ['csunicode', 'iso-10646-ucs-2', 'ucs-2', 'unicode', 'unicodefeff', 'utf-16'],
  'iso-8859-2': ['iso-ir-101'],
  'iso-8859-3': ['iso-ir-109'],
  'iso-8859-4': ['iso-ir-110'],
  'iso-8859-5': ['csisolatincyrillic', 'cyrillic', 'iso-ir-144'],
  'iso-8859-6': ['arabic', 'asmo-708', 'csiso88596e', 'csiso88596i', 'csisolatinarabic', 'ecma-114', 'iso-8859-6-e', 'iso-8859-6-i', 'iso-ir-127'],
  'iso-8859-7': ['csisolatingreek', 'ecma-118', 'elot_928', 'greek', 'greek8', 'iso-ir-126', 'sun_eu_greek'],
  'iso-8859-8': ['csiso88598e', 'csisolatinhebrew', 'hebrew', 'iso-8859-8-e', 'iso-ir-138', 'visual'],
  'iso-8859-8-i': ['csiso88598i', 'logical'],
  'iso-8859-16': [],
  'koi8-r': ['cskoi8r', 'koi', 'koi8', 'koi8_r'],
  'koi8-u': ['koi8-ru'],
  'windows-874': ['dos-874', 'iso-8859-11', 'iso8859-11', 'iso885911', 'tis-620'],
  ibm866: ['866', 'cp866', 'csibm866'],
  'x-mac-cyrillic': ['x-mac-ukrainian'],
  macintosh: ['csmacintosh', 'mac', 'x-mac-roman'],
  gbk: ['chinese', 'csgb2312', 'csiso58gb231280', 'gb2312', 'gb_2312', 'gb_2312-80', 'iso-ir-58', 'x-gbk'],
  gb18030: [],
  big5: ['big5-hkscs', 'cn-big5', 'csbig5', 'x-x-big5'],
  'euc-jp': ['cseucpkdfmtjapanese', 'x-euc-jp'],
  shift_jis: ['csshiftjis', 'ms932', 'ms_kanji', 'shift-jis', 'sjis', 'windows-31j', 'x-sjis'],
  'euc-kr': ['cseuckr', 'csksc56011987', 'iso-ir-149', 'korean', 'ks_c_5601-1987', 'ks_c_5601-1989', 'ksc5601', 'ksc_5601', 'windows-949'],
  'iso-2022-jp': ['csiso2022jp'],
  replacement: ['csiso2022kr', 'hz-gb-2312', 'iso-2022-cn', 'iso-2022-cn-ext', 'iso-2022-kr'],
  'x-user-defined': [],
}

for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`]
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`)
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`)
// prettier-ignore
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`)
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`)
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`]

// prettier-ignore
labels['windows-1252'].push('ansi_x3.4-1968', 'ascii', 'cp819', 'csisolatin1', 'ibm819', 'iso-8859-1', 'iso-ir-100', 'iso8859-1', 'iso88591', 'iso_8859-1', 'iso_8859-1:1987', 'l1', 'latin1', 'us-ascii')
// prettier-ignore
labels['windows-1254'].push('csisolatin5', 'iso-8859-9', 'iso-ir-148', 'iso8859-9', 'iso88599', 'iso_8859-9', 'iso_8859-9:1989', 'l5', 'latin5')
labels['iso-8859-10'].push('csisolatin6', 'iso-ir-157', 'l6', 'latin6')
labels['iso-8859-15'].push('csisolatin9', 'iso_8859-15', 'l9')

/* harmony default export */ const encoding_labels = (labels);

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/encoding.api.js
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function encoding_api_fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = encoding_api_fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/encoding.util.js
// Get a number of last bytes in an Uint8Array `u` ending at `len` that don't
// form a codepoint yet, but can be a part of a single codepoint on more data
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case 'utf-8': {
      // 0-3
      let p = 0
      while (p < 2 && p < len && (u[len - p - 1] & 0xc0) === 0x80) p++ // go back 0-2 trailing bytes
      if (p === len) return 0 // no space for lead
      const l = u[len - p - 1]
      if (l < 0xc2 || l > 0xf4) return 0 // not a lead
      if (p === 0) return 1 // nothing to recheck, we have only lead, return it. 2-byte must return here
      if (l < 0xe0 || (l < 0xf0 && p >= 2)) return 0 // 2-byte, or 3-byte or less and we already have 2 trailing
      const lower = l === 0xf0 ? 0x90 : l === 0xe0 ? 0xa0 : 0x80
      const upper = l === 0xf4 ? 0x8f : l === 0xed ? 0x9f : 0xbf
      const n = u[len - p]
      return n >= lower && n <= upper ? p + 1 : 0
    }

    case 'utf-16le':
    case 'utf-16be': {
      // 0-3
      const p = len % 2 // uneven byte length adds 1
      if (len < 2) return p
      const l = len - p - 1
      const last = enc === 'utf-16le' ? (u[l] << 8) ^ u[l - 1] : (u[l - 1] << 8) ^ u[l]
      return last >= 0xd8_00 && last < 0xdc_00 ? p + 2 : p // lone lead adds 2
    }
  }

  throw new Error('Unsupported encoding')
}

// Merge prefix `chunk` with `u` and return new combined prefix
// For u.length < 3, fully consumes u and can return unfinished data,
// otherwise returns a prefix with no unfinished bytes
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk
  const cl = chunk.length
  if (u.length < 3) {
    // No reason to bruteforce offsets, also it's possible this doesn't yet end the sequence
    const a = new Uint8Array(cl + u.length)
    a.set(chunk)
    a.set(u, cl)
    return a
  }

  // Slice off a small portion of u into prefix chunk so we can decode them separately without extending array size
  const t = new Uint8Array(cl + 3) // We have 1-3 bytes and need 1-3 more bytes
  t.set(chunk)
  t.set(u.subarray(0, 3), cl)

  // Stop at the first offset where unfinished bytes reaches 0 or fits into u
  // If that doesn't happen (u too short), just concat chunk and u completely (above)
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc) // 0-3
    if (unfinished <= i) {
      // Always reachable at 3, but we still need 'unfinished' value for it
      const add = i - unfinished // 0-3
      return add > 0 ? t.subarray(0, cl + add) : chunk
    }
  }

  // Unreachable
}

;// CONCATENATED MODULE: ../@exodus/bytes/fallback/encoding.js
// We can't return native TextDecoder if it's present, as Node.js one is broken on windows-1252 and we fix that
// We are also faster than Node.js built-in on both TextEncoder and TextDecoder










const E_ENCODING = 'Unknown encoding'
const E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
const E_OPTIONS = 'The "options" argument must be of type object'
const replacementChar = '\uFFFD'
const multibyteSet = new Set(['big5', 'euc-kr', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'gbk', 'gb18030']) // prettier-ignore
let createMultibyteDecoder, multibyteEncoder

let labelsMap
// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
// https://encoding.spec.whatwg.org/#names-and-labels
function normalizeEncoding(label) {
  // fast path
  if (label === 'utf-8' || label === 'utf8' || label === 'UTF-8' || label === 'UTF8') return 'utf-8'
  if (label === 'windows-1252' || label === 'ascii' || label === 'latin1') return 'windows-1252'
  // full map
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null // must be ASCII (with ASCII whitespace)
  const low = `${label}`.trim().toLowerCase()
  if (Object.hasOwn(encoding_labels, low)) return low
  if (!labelsMap) {
    labelsMap = new Map()
    for (const [name, aliases] of Object.entries(encoding_labels)) {
      for (const alias of aliases) labelsMap.set(alias, name)
    }
  }

  const mapped = labelsMap.get(low)
  if (mapped) return mapped
  return null
}

const uppercasePrefixes = new Set(['utf', 'iso', 'koi', 'euc', 'ibm', 'gbk'])

// Unlike normalizeEncoding, case-sensitive
// https://encoding.spec.whatwg.org/#names-and-labels
function labelToName(label) {
  const enc = normalizeEncoding(label)
  if (enc === 'utf-8') return 'UTF-8' // fast path
  if (!enc) return enc
  if (uppercasePrefixes.has(enc.slice(0, 3))) return enc.toUpperCase()
  if (enc === 'big5') return 'Big5'
  if (enc === 'shift_jis') return 'Shift_JIS'
  return enc
}

const isMultibyte = (enc) => multibyteSet.has(enc)
function setMultibyte(createDecoder, createEncoder) {
  createMultibyteDecoder = createDecoder
  multibyteEncoder = createEncoder
}

function getMultibyteEncoder() {
  if (!multibyteEncoder) throw new Error(E_MULTI)
  return multibyteEncoder
}

const encoding_define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false })

function isAnyUint8Array(x) {
  if (x instanceof Uint8Array) return true
  if (!x || !ArrayBuffer.isView(x) || x.BYTES_PER_ELEMENT !== 1) return false
  return Object.prototype.toString.call(x) === '[object Uint8Array]'
}

function unicodeDecoder(encoding, loose) {
  if (encoding === 'utf-8') return loose ? utf8toStringLoose : utf8toString // likely
  const form = encoding === 'utf-16le' ? 'uint8-le' : 'uint8-be'
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form)
}

class encoding_TextDecoder {
  #decode
  #unicode
  #multibyte
  #chunk
  #canBOM

  constructor(encoding = 'utf-8', options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const enc = normalizeEncoding(encoding)
    if (!enc || enc === 'replacement') throw new RangeError(E_ENCODING)
    encoding_define(this, 'encoding', enc)
    encoding_define(this, 'fatal', !!options.fatal)
    encoding_define(this, 'ignoreBOM', !!options.ignoreBOM)
    this.#unicode = enc === 'utf-8' || enc === 'utf-16le' || enc === 'utf-16be'
    this.#multibyte = !this.#unicode && isMultibyte(enc)
    this.#canBOM = this.#unicode && !this.ignoreBOM
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoder'
  }

  decode(input, options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const stream = !!options.stream
    let u = input === undefined ? new Uint8Array() : encoding_api_fromSource(input)
    const empty = u.length === 0 // also can't be streaming after next line
    if (empty && stream) return '' // no state change

    if (this.#unicode) {
      let prefix
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding)
        if (u.length < 3) {
          u = merged // might be unfinished, but fully consumed old u
        } else {
          prefix = merged // stops at complete chunk
          const add = prefix.length - this.#chunk.length
          if (add > 0) u = u.subarray(add)
        }

        this.#chunk = null
      } else if (empty) {
        this.#canBOM = !this.ignoreBOM // not streaming
        return ''
      }

      // For non-stream utf-8 we don't have to do this as it matches utf8toStringLoose already
      // For non-stream loose utf-16 we still have to do this as this API supports uneven byteLength unlike utf16toStringLoose
      let suffix = ''
      if (stream || (!this.fatal && this.encoding !== 'utf-8')) {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding)
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail)) // copy
          } else {
            // non-fatal mode as already checked
            suffix = replacementChar
          }

          u = u.subarray(0, -trail)
        }
      }

      let seenBOM = false
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u)
        if (bom) {
          seenBOM = true
          if (prefix) {
            prefix = prefix.subarray(bom)
          } else {
            u = u.subarray(bom)
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true
      }

      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal)
      try {
        const res = (prefix ? this.#decode(prefix) : '') + this.#decode(u) + suffix
        // "BOM seen" is set on the current decode call only if it did not error, in "serialize I/O queue" after decoding
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false
        return res
      } catch (err) {
        this.#chunk = null // reset unfinished chunk on errors
        // The correct way per spec seems to be not destroying the decoder state (aka BOM here) in stream mode
        // See also multi-byte.js
        throw err
      }

      // eslint-disable-next-line no-else-return
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder) throw new Error(E_MULTI)
      if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal) // can contain state!
      return this.#decode(u, stream)
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal)
      return this.#decode(u)
    }
  }

  #findBom(u) {
    switch (this.encoding) {
      case 'utf-8':
        return u.byteLength >= 3 && u[0] === 0xef && u[1] === 0xbb && u[2] === 0xbf ? 3 : 0
      case 'utf-16le':
        return u.byteLength >= 2 && u[0] === 0xff && u[1] === 0xfe ? 2 : 0
      case 'utf-16be':
        return u.byteLength >= 2 && u[0] === 0xfe && u[1] === 0xff ? 2 : 0
    }

    /* c8 ignore next */
    throw new Error('Unreachable')
  }
}

class encoding_TextEncoder {
  constructor() {
    encoding_define(this, 'encoding', 'utf-8')
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoder'
  }

  encode(str = '') {
    if (typeof str !== 'string') str = `${str}`
    return utf8fromStringLoose(str) // non-pooled
  }

  encodeInto(str, target) {
    if (typeof str !== 'string') str = `${str}`
    if (!isAnyUint8Array(target)) throw new TypeError('Target must be an Uint8Array')
    if (target.buffer.detached) return { read: 0, written: 0 } // Until https://github.com/whatwg/encoding/issues/324 is resolved

    const tlen = target.length
    if (tlen < str.length) str = str.slice(0, tlen)
    let u8 = utf8fromStringLoose(str)
    let read
    if (tlen >= u8.length) {
      read = str.length
    } else if (u8.length === str.length) {
      if (u8.length > tlen) u8 = u8.subarray(0, tlen) // ascii can be truncated
      read = u8.length
    } else {
      u8 = u8.subarray(0, tlen)
      const unfinished = unfinishedBytes(u8, u8.length, 'utf-8')
      if (unfinished > 0) u8 = u8.subarray(0, u8.length - unfinished)

      // We can do this because loose str -> u8 -> str preserves length, unlike loose u8 -> str -> u8
      // Each unpaired surrogate (1 charcode) is replaced with a single charcode
      read = utf8toStringLoose(u8).length // FIXME: Converting back is very inefficient
    }

    try {
      target.set(u8)
    } catch {
      return { read: 0, written: 0 } // see above, likely detached but no .detached property support
    }

    return { read, written: u8.length }
  }
}

const E_NO_STREAMS = 'TransformStream global not present in the environment'

// https://encoding.spec.whatwg.org/#interface-textdecoderstream
class TextDecoderStream {
  constructor(encoding = 'utf-8', options = {}) {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    const decoder = new encoding_TextDecoder(encoding, options)
    const transform = new TransformStream({
      transform: (chunk, controller) => {
        const value = decoder.decode(encoding_api_fromSource(chunk), { stream: true })
        if (value) controller.enqueue(value)
      },
      flush: (controller) => {
        // https://streams.spec.whatwg.org/#dom-transformer-flush
        const value = decoder.decode()
        if (value) controller.enqueue(value)
        // No need to call .terminate() (Node.js is wrong)
      },
    })

    encoding_define(this, 'encoding', decoder.encoding)
    encoding_define(this, 'fatal', decoder.fatal)
    encoding_define(this, 'ignoreBOM', decoder.ignoreBOM)
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoderStream'
  }
}

// https://encoding.spec.whatwg.org/#interface-textencoderstream
// Only UTF-8 per spec
class TextEncoderStream {
  constructor() {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    let lead
    const transform = new TransformStream({
      // https://encoding.spec.whatwg.org/#encode-and-enqueue-a-chunk
      // Not identical in code, but reuses loose mode to have identical behavior
      transform: (chunk, controller) => {
        let s = String(chunk) // DOMString, might contain unpaired surrogates
        if (s.length === 0) return
        if (lead) {
          s = lead + s
          lead = null
        }

        const last = s.charCodeAt(s.length - 1) // Can't come from previous lead due to length check
        if ((last & 0xfc_00) === 0xd8_00) {
          lead = s[s.length - 1]
          s = s.slice(0, -1)
        }

        if (s) controller.enqueue(utf8fromStringLoose(s))
      },
      // https://encoding.spec.whatwg.org/#encode-and-flush
      flush: (controller) => {
        if (lead) controller.enqueue(Uint8Array.of(0xef, 0xbf, 0xbd))
      },
    })

    encoding_define(this, 'encoding', 'utf-8')
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoderStream'
  }
}

// https://encoding.spec.whatwg.org/#decode
// Warning: encoding sniffed from BOM takes preference over the supplied one
// Warning: lossy, performs replacement, no option of throwing
// Completely ignores encoding and even skips validation when BOM is found
// Unlike TextDecoder public API, additionally supports 'replacement' encoding
function legacyHookDecode(input, fallbackEncoding = 'utf-8') {
  let u8 = encoding_api_fromSource(input)
  const bomEncoding = getBOMEncoding(u8)
  if (bomEncoding) u8 = u8.subarray(bomEncoding === 'utf-8' ? 3 : 2)
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding) // "the byte order mark is more authoritative than anything else"

  if (enc === 'utf-8') return utf8toStringLoose(u8)
  if (enc === 'utf-16le' || enc === 'utf-16be') {
    let suffix = ''
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc))
    }

    return utf16toStringLoose(u8, enc === 'utf-16le' ? 'uint8-le' : 'uint8-be') + suffix
  }

  if (!Object.hasOwn(encoding_labels, enc)) throw new RangeError(E_ENCODING)

  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI)
    return createMultibyteDecoder(enc, true)(u8)
  }

  // https://encoding.spec.whatwg.org/#replacement-decoder
  // On non-streaming non-fatal case, it just replaces any non-empty input with a single replacement char
  if (enc === 'replacement') return input.byteLength > 0 ? replacementChar : ''

  return createSinglebyteDecoder(enc, true)(u8)
}

function isomorphicDecode(input) {
  return latin1toString(fromSource(input))
}

function isomorphicEncode(str) {
  return latin1fromString(str)
}


/***/ }),

/***/ 6151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ dump),
/* harmony export */   Hh: () => (/* binding */ load),
/* harmony export */   KE: () => (/* binding */ getScalarValue),
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   Wj: () => (/* binding */ YAML11_SCHEMA),
/* harmony export */   gh: () => (/* binding */ loadAll),
/* harmony export */   hy: () => (/* binding */ EVENT_ID),
/* harmony export */   jK: () => (/* binding */ SCALAR_STYLE),
/* harmony export */   tB: () => (/* binding */ YAMLException),
/* harmony export */   uH: () => (/* binding */ FAILSAFE_SCHEMA)
/* harmony export */ });
/* unused harmony exports CHOMPING_CLIP, CHOMPING_KEEP, CHOMPING_MODE, CHOMPING_STRIP, COLLECTION_STYLE, COLLECTION_STYLE_BLOCK, COLLECTION_STYLE_FLOW, CORE_SCHEMA, DEFAULT_SCALAR_STYLE_RULES, DUMP_SCHEMA, EVENT_ALIAS, EVENT_DOCUMENT, EVENT_MAPPING, EVENT_POP, EVENT_SCALAR, EVENT_SEQUENCE, JSON_SCHEMA, NOT_RESOLVED, SCALAR_STYLE_DOUBLE_QUOTED, SCALAR_STYLE_FOLDED_BLOCK, SCALAR_STYLE_LITERAL_BLOCK, SCALAR_STYLE_PLAIN, SCALAR_STYLE_SINGLE_QUOTED, Schema, VISIT_BREAK, VISIT_SKIP, binaryTag, boolCoreTag, boolJsonTag, boolYaml11Tag, constructFromEvents, defineMappingTag, defineScalarTag, defineSequenceTag, eventsToAst, floatCoreTag, floatJsonTag, floatYaml11Tag, intCoreTag, intJsonTag, intYaml11Tag, jsToAst, legacyMapTag, mapTag, mergeTag, nullCoreTag, nullJsonTag, nullYaml11Tag, omapTag, pairsTag, present, realMapTag, seqTag, setTag, strTag, timestampTag, visit */
/*! js-yaml 5.7.1 https://github.com/nodeca/js-yaml @license MIT */
//#region src/tag.ts
/**
* Returned by a scalar resolver when the source does not match its tag.
*
* @category Tags
*/
var NOT_RESOLVED = Symbol("NOT_RESOLVED");
/**
* Create a normalized scalar tag definition.
*
* @category Tags
*/
function defineScalarTag(tagName, options) {
	return {
		tagName,
		nodeKind: "scalar",
		implicit: options.implicit ?? false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		implicitFirstChars: options.implicitFirstChars ?? null,
		resolve: options.resolve,
		checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
		identify: options.identify,
		represent: options.represent ?? ((data) => String(data)),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized sequence tag definition.
*
* @category Tags
*/
function defineSequenceTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "sequence",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addItem: options.addItem,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized mapping tag definition.
*
* @category Tags
*/
function defineMappingTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "mapping",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addPair: options.addPair,
		has: options.has,
		keys: options.keys,
		get: options.get,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
//#endregion
//#region src/tag/scalar/str.ts
/** @category Tags */
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
	resolve: (source) => source,
	identify: (data) => typeof data === "string"
});
//#endregion
//#region src/tag/scalar/null_core.ts
var NULL_VALUES$1 = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES$1.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_json.ts
/** @category Tags */
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: ["n"],
	resolve: (source, isExplicit) => {
		if (source === "null" || isExplicit && source === "") return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_yaml11.ts
var NULL_VALUES = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/bool_core.ts
var TRUE_VALUES$2 = [
	"true",
	"True",
	"TRUE"
];
var FALSE_VALUES$2 = [
	"false",
	"False",
	"FALSE"
];
/** @category Tags */
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"t",
		"T",
		"f",
		"F"
	],
	resolve: (source) => {
		if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_json.ts
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
/** @category Tags */
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: ["t", "f"],
	resolve: (source) => {
		if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_yaml11.ts
var TRUE_VALUES = [
	"true",
	"True",
	"TRUE",
	"y",
	"Y",
	"yes",
	"Yes",
	"YES",
	"on",
	"On",
	"ON"
];
var FALSE_VALUES = [
	"false",
	"False",
	"FALSE",
	"n",
	"N",
	"no",
	"No",
	"NO",
	"off",
	"Off",
	"OFF"
];
/** @category Tags */
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"y",
		"Y",
		"n",
		"N",
		"t",
		"T",
		"f",
		"F",
		"o",
		"O"
	],
	resolve: (source) => {
		if (TRUE_VALUES.indexOf(source) !== -1) return true;
		if (FALSE_VALUES.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/int_core.ts
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$2(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger$2,
	checkPattern: checkYamlInteger$2,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_json.ts
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$1(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlInteger$1,
	checkPattern: checkYamlInteger$1,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_yaml11.ts
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
	let value = source.replace(/_/g, "");
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	if (value.includes(":")) {
		let result = 0;
		for (const part of value.split(":")) result = result * 60 + Number(part);
		return sign * result;
	}
	if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
	return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
	return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
	if (!checkYamlInteger(source)) return NOT_RESOLVED;
	const result = parseYamlInteger(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger,
	checkPattern: checkYamlInteger,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/float_core.ts
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
	return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
	if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
	let value = source.toLowerCase();
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	const result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat$2,
	checkPattern: checkYamlFloat$2,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$2
});
//#endregion
//#region src/tag/scalar/float_json.ts
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
	return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
		let value = source.toLowerCase();
		const sign = value[0] === "-" ? -1 : 1;
		if ("+-".includes(value[0])) value = value.slice(1);
		if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
		if (value === ".nan") return NaN;
		const result = sign * parseFloat(value);
		return Number.isFinite(result) ? result : NOT_RESOLVED;
	}
	if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
	const result = Number(source);
	if (Number.isFinite(result)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlFloat$1,
	checkPattern: checkYamlFloat$1,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$1
});
//#endregion
//#region src/tag/scalar/float_yaml11.ts
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
	return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
	if (!checkYamlFloat(source)) return NOT_RESOLVED;
	let value = source.toLowerCase().replace(/_/g, "");
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	let result = 0;
	if (value.includes(":")) {
		for (const part of value.split(":")) result = result * 60 + Number(part);
		result *= sign;
	} else result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat,
	checkPattern: checkYamlFloat,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat
});
//#endregion
//#region src/tag/scalar/merge.ts
/**
* Enables merge keys in {@link CORE_SCHEMA} when added with
* {@link Schema.withTags}.
*
* @category Tags
*/
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
	implicit: true,
	implicitFirstChars: ["<"],
	resolve: (source, isExplicit) => {
		if (source === "<<" || isExplicit && source === "") return "<<";
		return NOT_RESOLVED;
	},
	identify: () => false
});
//#endregion
//#region src/tag/scalar/binary.ts
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
	const input = source.replace(/\s/g, "");
	if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
	const binary = atob(input);
	const result = new Uint8Array(binary.length);
	for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
	return result;
}
function representYamlBinary(object) {
	let binary = "";
	for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
	return btoa(binary);
}
/**
* The `!!binary` tag, represented as a `Uint8Array`.
*
* @category Tags
*/
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: resolveYamlBinary,
	identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
	represent: representYamlBinary
});
//#endregion
//#region src/tag/scalar/timestamp.ts
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
	const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
	date.setUTCFullYear(year, month, day);
	return date;
}
function checkYamlTimestamp(source) {
	return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
	let match = YAML_DATE_REGEXP.exec(source);
	if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
	if (match === null) return NOT_RESOLVED;
	const year = +match[1];
	const month = +match[2] - 1;
	const day = +match[3];
	if (!match[4]) {
		const date = makeUtcDate(year, month, day);
		if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
		return date;
	}
	const hour = +match[4];
	const minute = +match[5];
	const second = +match[6];
	let fraction = 0;
	if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
	if (match[7]) {
		let value = match[7].slice(0, 3);
		while (value.length < 3) value += "0";
		fraction = +value;
	}
	const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
	if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
	if (match[9]) {
		const offsetHour = +match[10];
		const offsetMinute = +(match[11] || 0);
		if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
		const offset = (offsetHour * 60 + offsetMinute) * 6e4;
		date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
	}
	return date;
}
/**
* The YAML 1.1 `!!timestamp` tag, represented as a JavaScript `Date`.
*
* @category Tags
*/
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
	implicit: true,
	implicitFirstChars: [..."0123456789"],
	resolve: resolveYamlTimestamp,
	checkPattern: checkYamlTimestamp,
	identify: (object) => {
		if (!(object instanceof Date)) return false;
		const year = object.getUTCFullYear();
		return year >= 0 && year <= 9999;
	},
	represent: (object) => object.toISOString()
});
//#endregion
//#region src/tag/sequence/seq.ts
/** @category Tags */
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
	create: () => [],
	addItem: (container, item) => {
		container.push(item);
	},
	identify: Array.isArray
});
//#endregion
//#region src/common/object.ts
function isPlainObject(data) {
	if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
	const prototype = Object.getPrototypeOf(data);
	return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
	const result = {};
	for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
	return result;
}
//#endregion
//#region src/tag/sequence/omap.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!omap
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   { one: 1 },
*   { two: 2 }
* ]
* ```
*
* @category Tags
*/
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
	create: () => ({
		list: [],
		seen: /* @__PURE__ */ new Set()
	}),
	addItem: (carrier, item) => {
		let key;
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve an ordered map item";
			key = item.keys().next().value;
		} else if (isPlainObject(item)) {
			const itemKeys = Object.keys(item);
			if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
			key = itemKeys[0];
		} else return "cannot resolve an ordered map item";
		if (carrier.seen.has(key)) return "duplicate key in ordered map";
		carrier.seen.add(key);
		carrier.list.push(item);
		return "";
	},
	finalize: (carrier) => carrier.list,
	identify: () => false
});
//#endregion
//#region src/tag/sequence/pairs.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!pairs
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   ['one', 1],
*   ['two', 2]
* ]
* ```
*
* @category Tags
*/
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
	create: () => [],
	addItem: (container, item) => {
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve a pairs item";
			container.push(item.entries().next().value);
			return "";
		}
		if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
		const object = item;
		const keys = Object.keys(object);
		if (keys.length !== 1) return "cannot resolve a pairs item";
		container.push([keys[0], object[keys[0]]]);
		return "";
	},
	identify: () => false
});
//#endregion
//#region src/tag/mapping/map.ts
var indexedMappings = /* @__PURE__ */ new WeakSet();
/**
* This is the default mapping implementation. It uses `{}` objects and has only
* partial functionality due to language limitations. This choice was made
* because users expect to get JavaScript objects, and it was left unchanged to
* avoid too many breaking changes in the v5 release.
*
* Side effects:
*
* - `Object.hasOwn()` checks or `for...of` loops are required for safe use (to
*   avoid falling through to prototypes).
* - Only scalar string keys are supported properly.
* - Other scalar keys, such as `null` and numbers, are converted to strings.
*   This is historical behaviour, and it can cause side effects such as
*   problems with `!!merge`.
*
* Note that non-string scalar keys may be deprecated in future versions.
*
* Ideally, use {@link realMapTag} instead.
*
* @category Tags
*/
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
		const normalizedKey = String(key);
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else {
			if (/^(?:0|[1-9][0-9]{0,9})$/.test(normalizedKey) && Number(normalizedKey) < 4294967295 && !indexedMappings.has(container)) {
				Object.defineProperty(container, normalizedKey, { configurable: true });
				delete container[normalizedKey];
				indexedMappings.add(container);
			}
			container[normalizedKey] = value;
		}
		return "";
	},
	has: (container, key) => {
		if (key !== null && typeof key === "object") return false;
		return Object.prototype.hasOwnProperty.call(container, String(key));
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/tag/mapping/set.ts
/**
* The YAML 1.1 `!!set` tag, represented as a JavaScript `Set`.
*
* @category Tags
*/
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
	create: () => /* @__PURE__ */ new Set(),
	identify: (data) => data instanceof Set,
	represent: (data) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of data) map.set(key, null);
		return map;
	},
	addPair: (container, key, value) => {
		if (value !== null) return "cannot resolve a set item";
		container.add(key);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: () => null
});
//#endregion
//#region src/schema.ts
function createTagDefinitionMap() {
	return {
		scalar: Object.create(null),
		sequence: Object.create(null),
		mapping: Object.create(null)
	};
}
function createTagDefinitionListMap() {
	return {
		scalar: [],
		sequence: [],
		mapping: []
	};
}
function compileTags(tags) {
	const result = [];
	for (const tag of tags) {
		let index = result.length;
		for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
			const previous = result[previousIndex];
			if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
				index = previousIndex;
				break;
			}
		}
		result[index] = tag;
	}
	return result;
}
/**
* Controls tag resolution when loading and type selection when dumping.
*
* @category Schemas
*/
var Schema = class Schema {
	tags;
	/** @internal */
	implicitScalarTags;
	/**
	* Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
	* the resolvers that may match that key, in schema order; a key absent from
	* the map uses
	* {@link Schema.implicitScalarAnyFirstChar}
	* (resolvers that declared no first-char constraint, so they apply to any
	* first character).
	*/
	implicitScalarByFirstChar;
	implicitScalarAnyFirstChar;
	/**
	* The default scalar tag (`!!str`), resolved once so the composer's fallback
	* for unresolved plain scalars avoids a keyed lookup per scalar.
	*
	* @internal
	*/
	defaultScalarTag;
	/**
	* The default container tags (`!!seq` / `!!map`), used by the dumper: when a
	* value is identified by its default tag, the tag is implicit and not
	* printed. Undefined if the schema does not define them (then such values
	* can't be dumped).
	*
	* @internal
	*/
	defaultSequenceTag;
	/** @internal */
	defaultMappingTag;
	exact;
	prefix;
	constructor(tags) {
		const compiledTags = compileTags(tags);
		const implicitScalarTags = [];
		const exact = createTagDefinitionMap();
		const prefix = createTagDefinitionListMap();
		for (const tag of compiledTags) {
			if (tag.nodeKind === "scalar" && tag.implicit) {
				if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
				implicitScalarTags.push(tag);
			}
			switch (tag.nodeKind) {
				case "scalar":
					if (tag.matchByTagPrefix) prefix.scalar.push(tag);
					else exact.scalar[tag.tagName] = tag;
					break;
				case "sequence":
					if (tag.matchByTagPrefix) prefix.sequence.push(tag);
					else exact.sequence[tag.tagName] = tag;
					break;
				case "mapping": if (tag.matchByTagPrefix) prefix.mapping.push(tag);
				else exact.mapping[tag.tagName] = tag;
			}
		}
		const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
		const keys = /* @__PURE__ */ new Set();
		for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
		const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
		for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
		const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
		if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
		this.tags = compiledTags;
		this.implicitScalarTags = implicitScalarTags;
		this.implicitScalarByFirstChar = implicitScalarByFirstChar;
		this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
		this.defaultScalarTag = defaultScalarTag;
		this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
		this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
		this.exact = exact;
		this.prefix = prefix;
	}
	/** @internal */
	lookupScalarTag(tagName) {
		const exactTag = this.exact.scalar[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupSequenceTag(tagName) {
		const exactTag = this.exact.sequence[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupMappingTag(tagName) {
		const exactTag = this.exact.mapping[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	resolveImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) {
			const value = tag.resolve(source, false, tag.tagName);
			if (value !== NOT_RESOLVED) return {
				value,
				tag
			};
		}
		const tag = this.defaultScalarTag;
		return {
			value: tag.resolve(source, false, tag.tagName),
			tag
		};
	}
	/** @internal */
	checkImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) if (tag.checkPattern(source)) return tag;
		return this.defaultScalarTag;
	}
	/**
	* Creates a new schema with the specified tags added. If a tag already
	* exists, it is replaced by the specified tag.
	*
	* @example
	*
	* ```javascript
	* import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
	*
	* const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
	* ```
	*/
	withTags(...tags) {
		let flatTags = [];
		for (const tag of tags) flatTags = flatTags.concat(tag);
		return new Schema([...this.tags, ...flatTags]);
	}
};
/**
* The YAML 1.2 Failsafe Schema: strings, sequences, and mappings.
*
* @category Schemas
*/
var FAILSAFE_SCHEMA = new Schema([
	strTag,
	seqTag,
	mapTag
]);
/**
* The YAML 1.2 JSON Schema. It uses JSON scalar forms while retaining YAML
* collection syntax.
*
* @category Schemas
*/
var JSON_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullJsonTag,
	boolJsonTag,
	intJsonTag,
	floatJsonTag
]);
/**
* The default schema for the loaders. Note, {@link CORE_SCHEMA} comes
* without the `!!merge` tag. You can easily enable it if needed.
*
* @example
* Enable {@link mergeTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Schemas
*/
var CORE_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullCoreTag,
	boolCoreTag,
	intCoreTag,
	floatCoreTag
]);
/**
* YAML 1.1-compatible schema.
*
* @category Schemas
*/
var YAML11_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullYaml11Tag,
	boolYaml11Tag,
	intYaml11Tag,
	floatYaml11Tag,
	timestampTag,
	mergeTag,
	binaryTag,
	omapTag,
	pairsTag,
	setTag
]);
/**
* The dumper schema for maximum compatibility. It combines all supported type
* variants from YAML 1.1 and YAML 1.2 so strings matching any of them are
* quoted. This makes the generated YAML more compatible with other parsers.
*
* The schema is based on YAML 1.1, but extends `!!int` and `!!float` patterns
* with Core Schema forms, since Core Schema supports some forms that YAML 1.1
* does not.
*
* @category Schemas
*/
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
	...intYaml11Tag,
	checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
	...floatYaml11Tag,
	checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
//#endregion
//#region src/tag/mapping/real_map.ts
/**
* Recommended when non-string keys are actually needed. It uses native
* JavaScript `Map` objects, so keys keep their constructed types instead of
* being converted to strings.
*
* It is not the default to avoid widespread breaking changes in existing
* projects. `Map` has a different access API and does not pass deep equality
* checks against `{}`-based fixtures. Alongside the other changes in v5,
* making it the default was considered too disruptive.
*
* If these differences are acceptable for your project, we recommend using
* {@link realMapTag} to guarantee the absence of problems and side effects.
*
* @example
* Enable {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Tags
*/
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => /* @__PURE__ */ new Map(),
	addPair: (container, key, value) => {
		container.set(key, value);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: (container, key) => container.get(key),
	identify: (data) => data instanceof Map || isPlainObject(data),
	represent: (data) => {
		if (data instanceof Map) return data;
		const map = /* @__PURE__ */ new Map();
		const obj = data;
		for (const key of Object.keys(obj)) map.set(key, obj[key]);
		return map;
	}
});
//#endregion
//#region src/tag/mapping/legacy_map.ts
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
	if (Array.isArray(key)) {
		let result = "";
		for (let index = 0; index < key.length; index++) {
			if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
			let item = key[index];
			if (Array.isArray(item)) return null;
			if (index > 0) result += ",";
			const remaining = MAX_SEQ_KEY_LENGTH - result.length;
			if (item === null || item === void 0) item = "";
			else if (typeof item === "object") {
				const cls = Object.prototype.toString.call(item);
				if (cls === "[object Object]") item = "[object Object]";
				else if (cls === "[object Uint8Array]") item = "[Binary]";
			}
			const part = String(item);
			if (part.length > remaining) return result + part.slice(0, remaining) + "...";
			result += part;
		}
		return result;
	}
	if (typeof key === "object" && key !== null) {
		const cls = Object.prototype.toString.call(key);
		if (cls === "[object Object]") return "[object Object]";
		if (cls === "[object Uint8Array]") return null;
	}
	return String(key);
}
/**
* This implementation preserves v4-style key coercion, but truncates sequence
* keys after 20 elements or 256 characters, appending `...` when truncated.
* Binary keys are rejected; binary elements of sequence keys become `[Binary]`.
* Its use is strongly discouraged. If complex or non-string keys are needed,
* use {@link realMapTag} instead.
*
* @category Tags
*/
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => {
		const container = {};
		Object.defineProperty(container, 0, { configurable: true });
		delete container[0];
		return container;
	},
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		const normalizedKey = normalizeKey(key);
		if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		const normalizedKey = normalizeKey(key);
		return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/common/snippet.ts
var DEFAULT_SNIPPET_OPTIONS = {
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
//#endregion
//#region src/common/exception.ts
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
/**
* A YAML error. Unlike an ordinary `Error`, it adds a source snippet showing
* the location of the problem to the error message, when available.
*
* @category Main
*/
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	/**
	* Optional `mark` contains source snippet data. Usually, use
	* {@link YAMLException.throwAt} instead of passing it directly.
	*/
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	/**
	* Returns the formatted error, omitting the source snippet in compact mode.
	*/
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	/**
	* Builds a YAMLException with a source snippet and throws it. `source` is
	* the raw input text; `position` is an offset into it.
	*/
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
//#endregion
//#region src/parser/events.ts
/** @category Events */
var EVENT_ID = {
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
};
/** @category Nodes */
var SCALAR_STYLE = {
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
};
/** @category Nodes */
var COLLECTION_STYLE = {
	BLOCK: 1,
	FLOW: 2
};
/** @category Nodes */
var CHOMPING_MODE = {
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
};
//#endregion
//#region src/parser/parser_scalar.ts
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "\u0085";
		case 95: return "\xA0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) {
				const fold = skipFoldedBreaks(input, position, end);
				result += "\n".repeat(fold.breaks - 1);
				position = fold.position;
			} else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
/**
* Decodes the scalar referenced by event offsets in `input`.
*
* @category Events
*/
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
//#endregion
//#region src/common/tagname.ts
var DEFAULT_TAG_HANDLERS = Object.assign(Object.create(null), {
	"!": "!",
	"!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var HEX = "0123456789ABCDEF";
function percentByte(byte) {
	return "%" + HEX[byte >> 4] + HEX[byte & 15];
}
function tagPercentEncode(source, isSuffix) {
	const allowed = isSuffix ? TAG_SUFFIX_CHARS : TAG_URI_CHARS;
	let result = "";
	for (let index = 0; index < source.length; index++) {
		let ch = source.charCodeAt(index);
		if (ch >= 48 && ch <= 57 || ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122 || allowed.includes(source[index])) {
			result += source[index];
			continue;
		}
		if (ch >= 55296 && ch <= 56319) ch = 65536 + ((ch & 1023) << 10) + (source.charCodeAt(++index) & 1023);
		if (ch < 128) result += percentByte(ch);
		else if (ch < 2048) result += percentByte(192 | ch >> 6) + percentByte(128 | ch & 63);
		else if (ch < 65536) result += percentByte(224 | ch >> 12) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
		else result += percentByte(240 | ch >> 18) + percentByte(128 | ch >> 12 & 63) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
	}
	return result;
}
function tagPercentDecode(source) {
	let result = "";
	let index = 0;
	while (index < source.length) {
		if (source.charCodeAt(index) !== 37) {
			result += source[index++];
			continue;
		}
		let ch = parseInt(source.slice(index + 1, index + 3), 16);
		index += 3;
		if (ch >= 192) {
			let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
			ch &= (1 << 6 - remaining) - 1;
			while (remaining-- > 0) {
				ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
				index += 3;
			}
		}
		if (ch < 65536) result += String.fromCharCode(ch);
		else {
			ch -= 65536;
			result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
		}
	}
	return result;
}
function tagNameFull(rawTag, tagHandlers) {
	if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
	const handleEnd = rawTag.indexOf("!", 1);
	const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
	return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function tagNameShort(fullTag) {
	let tag = fullTag;
	if (tag.charCodeAt(0) === 33) {
		tag = tag.slice(1);
		return `!${tagPercentEncode(tag, true)}`;
	}
	if (tag.slice(0, 18) === "tag:yaml.org,2002:") return `!!${tagPercentEncode(tag.slice(18), true)}`;
	return `!<${tagPercentEncode(tag, false)}>`;
}
//#endregion
//#region src/parser/constructor.ts
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
	filename: "",
	schema: CORE_SCHEMA,
	json: false,
	maxTotalMergeKeys: 1e4,
	maxAliases: -1
};
function eventPosition$1(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function throwError$1(state, message) {
	YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
	try {
		return tag.finalize(carrier);
	} catch (error) {
		if (error instanceof YAMLException) throw error;
		YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
	}
}
function constructScalar(state, event) {
	const source = getScalarValue(state.source, event);
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	const strTag = state.schema.defaultScalarTag;
	if (rawTag !== "") {
		if (rawTag === "!") return {
			value: source,
			tag: strTag
		};
		const tagName = tagNameFull(rawTag, state.tagHandlers);
		const scalarTag = state.schema.lookupScalarTag(tagName);
		if (scalarTag) {
			const result = scalarTag.resolve(source, true, tagName);
			if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			return {
				value: result,
				tag: scalarTag
			};
		}
		const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
		if (collectionTagDef) {
			if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			const carrier = collectionTagDef.create(tagName);
			return {
				value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
				tag: collectionTagDef
			};
		}
		throwError$1(state, `unknown scalar tag !<${tagName}>`);
	}
	if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
	return {
		value: strTag.resolve(source, false, strTag.tagName),
		tag: strTag
	};
}
function collectionTagName(state, event, defaultTagName) {
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
	return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
	state.totalMergeKeys++;
	if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
	chargeMergeWork(state);
	for (const sourceKey of sourceTag.keys(source)) {
		chargeMergeWork(state);
		if (frame.tag.has(frame.value, sourceKey)) continue;
		const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
		if (err) throwError$1(state, err);
		frame.overridable ??= /* @__PURE__ */ new Set();
		frame.overridable.add(sourceKey);
	}
}
function mergeSource(state, frame, source, sourceTag) {
	state.position = frame.keyPosition;
	if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
	else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
		if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
		for (const element of source) {
			const elementTag = state.nodeTags.get(element);
			if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
			mergeKeys(state, frame, element, elementTag);
		}
	} else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
	state.position = frame.keyPosition;
	if (frame.keyIsMerge) {
		mergeSource(state, frame, value, tag);
		return;
	}
	if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
	const err = frame.tag.addPair(frame.value, key, value);
	if (err) throwError$1(state, err);
	frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") {
		frame.value = value;
		frame.hasValue = true;
	} else if (frame.kind === "sequence") {
		if (isMappingTag(tag)) state.nodeTags.set(value, tag);
		const err = frame.tag.addItem(frame.value, value, frame.index++);
		if (err) throwError$1(state, err);
	} else if (frame.hasKey) {
		const key = frame.key;
		frame.key = void 0;
		frame.hasKey = false;
		addMappingValue(state, frame, key, value, tag);
	} else {
		frame.key = value;
		frame.keyPosition = state.position;
		frame.hasKey = true;
		frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
	}
}
function storeAnchor(state, event, value, tag, isValueFinal) {
	if (event.anchorStart !== NO_RANGE$2) {
		const anchor = {
			value,
			tag,
			isValueFinal
		};
		state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
		return anchor;
	}
	return null;
}
/**
* Constructs JavaScript documents directly from parser events, without an
* intermediate AST.
*
* @category Events
*/
function constructFromEvents(events, options) {
	const state = {
		...DEFAULT_CONSTRUCTOR_OPTIONS,
		...options,
		events,
		documents: [],
		eventIndex: 0,
		position: 0,
		frames: [],
		anchors: /* @__PURE__ */ new Map(),
		nodeTags: /* @__PURE__ */ new Map(),
		tagHandlers: Object.create(null),
		totalMergeKeys: 0,
		aliasCount: 0
	};
	while (state.eventIndex < state.events.length) {
		const event = state.events[state.eventIndex++];
		state.position = eventPosition$1(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT:
				state.anchors = /* @__PURE__ */ new Map();
				state.nodeTags = /* @__PURE__ */ new Map();
				state.aliasCount = 0;
				state.tagHandlers = Object.create(null);
				for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
				state.frames.push({
					kind: "document",
					position: state.position,
					value: void 0,
					hasValue: false
				});
				break;
			case EVENT_ID.SCALAR: {
				const { value, tag } = constructScalar(state, event);
				storeAnchor(state, event, value, tag, true);
				addValue(state, value, tag);
				break;
			}
			case EVENT_ID.SEQUENCE: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
				const tag = state.schema.lookupSequenceTag(tagName);
				if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "sequence",
					position: state.position,
					value,
					tag,
					anchor,
					index: 0
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
				const tag = state.schema.lookupMappingTag(tagName);
				if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "mapping",
					position: state.position,
					value,
					tag,
					anchor,
					key: void 0,
					keyPosition: state.position,
					hasKey: false,
					keyIsMerge: false,
					overridable: null
				});
				break;
			}
			case EVENT_ID.ALIAS: {
				if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
				const name = state.source.slice(event.anchorStart, event.anchorEnd);
				const anchor = state.anchors.get(name);
				if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
				if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
				addValue(state, anchor.value, anchor.tag);
				break;
			}
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.hasKey) {
					state.position = frame.keyPosition;
					throwError$1(state, "incomplete mapping pair in event stream");
				}
				if (frame.kind === "document") state.documents.push(frame.value);
				else {
					const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
					if (frame.anchor) {
						frame.anchor.value = value;
						frame.anchor.isValueFinal = true;
					}
					addValue(state, value, frame.tag);
				}
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/parser/parser.ts
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
	filename: "",
	maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escapeStart = state.position;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				let codePoint = 0;
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					const digit = fromHexCode(state.input.charCodeAt(state.position));
					if (digit < 0) throwError(state, "expected hexadecimal character");
					codePoint = codePoint * 16 + digit;
				}
				if (codePoint > 1114111) {
					state.position = escapeStart;
					throwError(state, "expected a valid Unicode code point");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		if (ch !== 33 && ch !== 38) break;
		if (atNewLine && indentStatus !== 1) break;
		if (propertyStart !== null && propertyStart.line !== state.line && allowBlockStyles) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		const propertyState = snapshotState(state);
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			const ch = state.input.charCodeAt(state.position);
			if (propertyStart !== null && propertyStart.line === state.line && allowBlockStyles && (atNewLine || allowCompact) && ch !== 124 && ch !== 62) {
				const fallbackState = snapshotState(state);
				const propertyIndent = propertyStart.position - propertyStart.lineStart;
				restoreState(state, propertyStart);
				hasContent = readBlockMapping(state, propertyIndent, flowIndent, emptyProperties());
				if (!hasContent) restoreState(state, fallbackState);
			}
			if (!hasContent) hasContent = allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props) || allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props);
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
/**
* Parses YAML into a flat event stream referencing source text by offsets.
*
* @category Events
*/
function parseEvents(input, options) {
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
	const state = {
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: [input, "\0"].join(""),
		length: input.length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart)
 /* c8 ignore next */
		throwError(state, "can not read a document");
	}
	return state.events;
}
//#endregion
//#region src/load.ts
var DEFAULT_LOAD_OPTIONS = {
	...DEFAULT_PARSER_OPTIONS,
	...DEFAULT_CONSTRUCTOR_OPTIONS
};
function loadDocuments(input, options = {}) {
	const opts = {
		...DEFAULT_LOAD_OPTIONS,
		...options
	};
	const source = String(input);
	const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
	const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
	return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
		...pick(opts, CONSTRUCTOR_OPT_KEYS),
		source
	});
}
function loadAll(input, iteratorOrOptions, options) {
	let iterator = null;
	if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
	else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
	const documents = loadDocuments(input, options);
	if (iterator === null) return documents;
	for (const document of documents) iterator(document);
}
/**
* Parses `string` as a single YAML document. Throws {@link YAMLException} on
* error. This function does not understand multi-document or empty sources; it
* throws an exception on those.
*
* > [!NOTE]
* > 1. When processing untrusted input, see the
* >    [security considerations](../docs/safety.md).
* > 2. All exceptions MUST be caught, not just {@link YAMLException}.
* > 3. The default {@link CORE_SCHEMA} comes without the `!!merge` tag. You can
* >    easily enable it if needed.
* > 4. The default {@link mapTag} is `{}`-object based, with known limitations
* >    (see description). For full compatibility use {@link realMapTag}
* >    instead (it uses native JS `Map`).
*
* @example
* Enable {@link mergeTag} and {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag, realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Main
*/
function load(input, options) {
	const documents = loadDocuments(input, options);
	if (documents.length === 0) throw new YAMLException("expected a document, but the input is empty");
	if (documents.length === 1) return documents[0];
	throw new YAMLException("expected a single document in the stream, but found more");
}
//#endregion
//#region src/ast/from_js.ts
var INVALID = Symbol("INVALID");
function buildRepresentTypes(schema) {
	const defaultTags = new Set([
		schema.defaultScalarTag,
		schema.defaultSequenceTag,
		schema.defaultMappingTag
	].filter((t) => t !== void 0));
	const implicitScalars = schema.implicitScalarTags;
	const explicitTags = schema.tags.filter((t) => !(t.nodeKind === "scalar" && t.implicit) && !defaultTags.has(t));
	const defaultTagsLast = schema.tags.filter((t) => defaultTags.has(t));
	return [
		...implicitScalars.map((tag) => ({
			tag,
			implicitTag: true
		})),
		...explicitTags.map((tag) => ({
			tag,
			implicitTag: false
		})),
		...defaultTagsLast.map((tag) => ({
			tag,
			implicitTag: true
		}))
	];
}
function matchTag(state, object) {
	for (let index = 0, length = state.representTypes.length; index < length; index += 1) {
		const { tag, implicitTag } = state.representTypes[index];
		if (tag.identify(object)) {
			let tagName;
			if (tag.matchByTagPrefix) tagName = tag.representTagName(object);
			else tagName = tag.tagName;
			return {
				tag,
				tagName,
				implicitTag
			};
		}
	}
	return null;
}
function build(state, object) {
	if (!state.noRefs && object !== null && typeof object === "object") {
		const existing = state.refs.get(object);
		if (existing) {
			if (existing.anchor === void 0) existing.anchor = `ref_${state.refCounter++}`;
			return {
				kind: "alias",
				anchor: existing.anchor
			};
		}
	}
	const matched = matchTag(state, object);
	if (!matched) {
		if (object === void 0) return INVALID;
		if (state.skipInvalid) return INVALID;
		throw new YAMLException(`unacceptable kind of an object to dump ${Object.prototype.toString.call(object)}`);
	}
	const { tag, tagName, implicitTag } = matched;
	const nodeTagName = implicitTag ? tagName : tagNameShort(tagName);
	if (tag.nodeKind === "scalar") {
		const node = {
			kind: "scalar",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: SCALAR_STYLE.PLAIN,
			value: tag.represent(object)
		};
		if (!state.noRefs && object !== null && typeof object === "object") state.refs.set(object, node);
		return node;
	}
	if (state.currentDepth >= state.maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${state.maxDepth})`);
	state.currentDepth += 1;
	if (tag.nodeKind === "sequence") {
		const container = tag.represent(object);
		const node = {
			kind: "sequence",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: COLLECTION_STYLE.BLOCK,
			items: []
		};
		if (!state.noRefs) state.refs.set(object, node);
		for (let index = 0, length = container.length; index < length; index += 1) {
			let item = build(state, container[index]);
			if (item === INVALID && container[index] === void 0) item = build(state, null);
			if (item === INVALID) continue;
			node.items.push(item);
		}
		state.currentDepth -= 1;
		return node;
	}
	const map = tag.represent(object);
	const node = {
		kind: "mapping",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: COLLECTION_STYLE.BLOCK,
		items: []
	};
	if (!state.noRefs) state.refs.set(object, node);
	for (const [objectKey, objectValue] of map) {
		const key = build(state, objectKey);
		if (key === INVALID) continue;
		const value = build(state, objectValue);
		if (value === INVALID) continue;
		node.items.push({
			key,
			value
		});
	}
	state.currentDepth -= 1;
	return node;
}
/**
* Convert JS object to AST. A JS value is one YAML document. An unrepresentable
* root becomes an empty document, which the presenter renders as an empty
* string.
*
* @category AST
*/
function jsToAst(input, schema, options = {}) {
	const root = build({
		representTypes: buildRepresentTypes(schema),
		noRefs: options.noRefs ?? false,
		skipInvalid: options.skipInvalid ?? false,
		maxDepth: options.maxDepth ?? 100,
		currentDepth: 0,
		refs: /* @__PURE__ */ new Map(),
		refCounter: 0
	}, input);
	return [{
		contents: root === INVALID ? null : root,
		directives: []
	}];
}
//#endregion
//#region src/ast/visit.ts
/**
* Return from a visitor to stop the whole traversal.
*
* @category AST
*/
var VISIT_BREAK = Symbol("visit:break");
/**
* Return from a visitor to skip the current node's children.
*
* @category AST
*/
var VISIT_SKIP = Symbol("visit:skip");
function visitNode(node, visitor, ctx) {
	const control = visitor(node, ctx);
	if (control === VISIT_BREAK) return true;
	if (control === VISIT_SKIP) return false;
	const depth = ctx.depth + 1;
	switch (node.kind) {
		case "sequence":
			for (const item of node.items) if (visitNode(item, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
			break;
		case "mapping": for (const { key, value } of node.items) {
			if (visitNode(key, visitor, {
				depth,
				parent: node,
				isKey: true
			})) return true;
			if (visitNode(value, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
		}
	}
	return false;
}
/**
* Walk every node in the documents, calling {@link Visitor} once per
* node (pre-order).
*
* @category AST
*/
function visit(documents, visitor) {
	for (const doc of documents) if (doc.contents && visitNode(doc.contents, visitor, {
		depth: 0,
		parent: null,
		isKey: false
	})) return;
}
//#endregion
//#region src/common/regen.ts
function toCodePoint(value) {
	if (typeof value === "number") return value;
	if ([...value].length !== 1) throw new RangeError("Expected a single Unicode character");
	return value.codePointAt(0);
}
/** A set of Unicode code points stored as sorted, disjoint inclusive ranges. */
var ReGen = class ReGen {
	ranges = [];
	constructor(...parts) {
		const ranges = [];
		for (const part of parts) if (typeof part === "number") ranges.push([part, part]);
		else if (typeof part === "string") for (const char of part) {
			const code = char.codePointAt(0);
			ranges.push([code, code]);
		}
		else if (part instanceof ReGen) for (const range of part.ranges) ranges.push(range);
		else ranges.push([toCodePoint(part[0]), toCodePoint(part[1])]);
		ranges.sort((a, b) => a[0] - b[0]);
		for (const [begin, end] of ranges) {
			if (!Number.isInteger(begin) || !Number.isInteger(end) || begin < 0 || begin > end || end > 1114111) throw new RangeError("Invalid Unicode range");
			const last = this.ranges[this.ranges.length - 1];
			if (last && begin <= last[1] + 1) last[1] = Math.max(last[1], end);
			else this.ranges.push([begin, end]);
		}
	}
	add(...parts) {
		return new ReGen(this, ...parts);
	}
	sub(...parts) {
		const excluded = new ReGen(...parts).ranges;
		const result = new ReGen();
		let i = 0;
		for (const [begin, end] of this.ranges) {
			let start = begin;
			while (i < excluded.length && excluded[i][0] <= end) {
				const [from, to] = excluded[i];
				if (start < from) result.ranges.push([start, from - 1]);
				start = Math.max(start, to + 1);
				if (to > end) break;
				i++;
			}
			if (start <= end) result.ranges.push([start, end]);
		}
		return result;
	}
	rangeSource() {
		const code = (n) => `\\u{${n.toString(16)}}`;
		return this.ranges.map(([begin, end]) => begin === end ? code(begin) : `${code(begin)}-${code(end)}`).join("");
	}
	anyOf(extraFlags = "") {
		return new RegExp(`[${this.rangeSource()}]`, "u" + extraFlags);
	}
	anyExcept(extraFlags = "") {
		return new RegExp(`[^${this.rangeSource()}]`, "u" + extraFlags);
	}
};
//#endregion
//#region src/ast/styler_defaults.ts
function hasBit(mask, bit) {
	return (mask & 1 << bit) !== 0;
}
/**
* Default scalar styling rules in application order.
* See [Scalar styling](../../docs/scalar_styling.md) for usage details.
*
* @category AST
*/
var DEFAULT_SCALAR_STYLE_RULES = {
	applyQuoteFlowKeysOption,
	doubleQuoteForInvisibles,
	doubleQuoteWhitespaceOnly,
	applyForceQuotesOption,
	tryLongOrMultilineAsBlock,
	forbidRootBlockScalarWithIndentIndicator,
	quoteInvalidPlain,
	fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
	if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
	return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
	if (!layout.presenterOptions.quoteFlowKeys) return;
	if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
	layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
	if (!layout.presenterOptions.forceQuotes) return;
	if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
	if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
	layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
	if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
	const value = layout.node.value;
	const multiline = value.indexOf("\n") !== -1;
	if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
		if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
		return;
	}
	const w = layout.presenterOptions.lineWidth;
	if (w === -1) {
		if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
		return;
	}
	const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	let position = 0;
	while (position <= value.length) {
		let lineEnd = value.length;
		const nextLineBreak = value.indexOf("\n", position);
		if (nextLineBreak !== -1) lineEnd = nextLineBreak;
		const line = value.slice(position, lineEnd);
		if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) {
			layout.style = SCALAR_STYLE.FOLDED_BLOCK;
			return;
		}
		if (nextLineBreak === -1) break;
		position = nextLineBreak + 1;
	}
	if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
	if (layout.parent !== null) return;
	if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
	if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
	if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
//#endregion
//#region src/ast/scalar_styler.ts
function setBit(mask, bit) {
	return mask | 1 << bit;
}
var C_PRINTABLE = new ReGen(9, 10, 13, [32, 126], 133, [160, 55295], [57344, 65533], [65536, 1114111]);
var NB_JSON = new ReGen(9, [32, 55295], [57344, 1114111]);
var B_CHAR = new ReGen("\n\r");
var C_BYTE_ORDER_MARK = 65279;
var S_WHITE = new ReGen(" 	");
var NB_CHAR = C_PRINTABLE.sub(B_CHAR, C_BYTE_ORDER_MARK);
var NS_CHAR = NB_CHAR.sub(S_WHITE);
var C_FLOW_INDICATOR = new ReGen(",[]{}");
var C_INDICATOR = C_FLOW_INDICATOR.add("-?:#&*!|>'\"%@`");
var NS_PLAIN_SAFE_FLOW_OUT = NS_CHAR;
var NS_PLAIN_SAFE_FLOW_IN = NS_CHAR.sub(C_FLOW_INDICATOR);
var SRC_S_WHITE = S_WHITE.anyOf().source;
var SRC_INVALID_FLOW_FOLD = `${SRC_S_WHITE}\\n|\\n${SRC_S_WHITE}`;
function invalidPlainPattern(safe) {
	const safeChar = safe.anyOf().source;
	const first = `${NS_CHAR.sub(C_INDICATOR).anyOf().source}|[?:-]${safeChar}`;
	const whiteOrLF = S_WHITE.add("\n").anyOf().source;
	return new RegExp([
		`^(?!${first})`,
		safe.add(S_WHITE, "\n").anyExcept().source,
		`:(?!${safeChar})`,
		`${whiteOrLF}#`,
		`${whiteOrLF}$`,
		SRC_INVALID_FLOW_FOLD
	].join("|"), "u");
}
var INVALID_PLAIN_FLOW_OUT = invalidPlainPattern(NS_PLAIN_SAFE_FLOW_OUT);
var INVALID_PLAIN_FLOW_IN = invalidPlainPattern(NS_PLAIN_SAFE_FLOW_IN);
var INVALID_SINGLE_ONE_LINE = NB_JSON.anyExcept();
var INVALID_SINGLE_MULTI_LINE = new RegExp(`${NB_JSON.add("\n").anyExcept().source}|${SRC_INVALID_FLOW_FOLD}`, "u");
var INVALID_BLOCK_CHAR = NB_CHAR.add("\n").anyExcept();
var C_FORBIDDEN_FIRST_LINE = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/;
var C_FORBIDDEN_CONTENT = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;
function canUsePlain(layout) {
	const str = layout.node.value;
	if (str === "" && !layout.node.tagged && layout.node.tag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	if (str !== "") {
		if (layout.isKey && str.includes("\n")) return false;
		if ((layout.flowOnly ? INVALID_PLAIN_FLOW_IN : INVALID_PLAIN_FLOW_OUT).test(str)) return false;
		if (layout.shiftOfFirstLine === 0 && C_FORBIDDEN_FIRST_LINE.test(str)) return false;
		if (layout.shiftOfContent === 0) {
			const firstLineBreak = str.indexOf("\n");
			if (firstLineBreak !== -1) {
				const content = str.slice(firstLineBreak + 1);
				if (C_FORBIDDEN_CONTENT.test(content)) return false;
			}
		}
	}
	if (layout.node.tagged) return true;
	const resolvedTag = layout.presenterOptions.schema.checkImplicitScalarTag(str).tagName;
	if (resolvedTag !== layout.node.tag) return false;
	if (str === "=" && resolvedTag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	return true;
}
function canUseSingleQuoted(layout) {
	const str = layout.node.value;
	if ((layout.isKey ? INVALID_SINGLE_ONE_LINE : INVALID_SINGLE_MULTI_LINE).test(str)) return false;
	if (!layout.isKey && layout.shiftOfContent === 0) {
		const firstLineBreak = str.indexOf("\n");
		if (firstLineBreak !== -1 && C_FORBIDDEN_CONTENT.test(str.slice(firstLineBreak + 1))) return false;
	}
	return true;
}
function canUseBlock(layout, plainAllowed = false) {
	if (layout.flowOnly) return false;
	if (!plainAllowed && INVALID_BLOCK_CHAR.test(layout.node.value)) return false;
	const contentIndent = layout.shiftOfContent - layout.shiftOfParent;
	if (contentIndent < 1) return false;
	if (contentIndent > 9 && /^\n* /.test(layout.node.value)) return false;
	if (layout.shiftOfContent === 0 && C_FORBIDDEN_CONTENT.test(layout.node.value)) return false;
	return true;
}
function detectAllowedStyles(layout) {
	let mask = setBit(0, SCALAR_STYLE.DOUBLE_QUOTED);
	const plainAllowed = canUsePlain(layout);
	if (plainAllowed) mask = setBit(mask, SCALAR_STYLE.PLAIN);
	if (plainAllowed || canUseSingleQuoted(layout)) mask = setBit(mask, SCALAR_STYLE.SINGLE_QUOTED);
	if (canUseBlock(layout, plainAllowed)) mask = setBit(setBit(mask, SCALAR_STYLE.LITERAL_BLOCK), SCALAR_STYLE.FOLDED_BLOCK);
	layout.allowedStylesMask = mask;
}
function renderScalar(layout) {
	switch (layout.style) {
		case SCALAR_STYLE.PLAIN: return renderPlain(layout);
		case SCALAR_STYLE.SINGLE_QUOTED: return renderSingleQuoted(layout);
		case SCALAR_STYLE.LITERAL_BLOCK: return renderLiteralBlock(layout);
		case SCALAR_STYLE.FOLDED_BLOCK: return renderFoldedBlock(layout);
		case SCALAR_STYLE.DOUBLE_QUOTED: return renderDoubleQuoted(layout);
	}
}
function renderPlain(layout) {
	return encodeFlowBreaks(layout);
}
function renderSingleQuoted(layout) {
	return `'${encodeFlowBreaks(layout).replace(/'/g, "''")}'`;
}
function renderLiteralBlock(layout) {
	const value = layout.node.value;
	return "|" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(value, layout));
}
function renderFoldedBlock(layout) {
	const value = layout.node.value;
	const w = layout.presenterOptions.lineWidth;
	let availableWidth = Infinity;
	if (w !== -1) availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	return ">" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(foldBlockScalar(value, availableWidth), layout));
}
function renderDoubleQuoted(layout) {
	return `"${escapeString(layout.node.value)}"`;
}
function checkOutputLength(length, maxOutputLength) {
	if (length > maxOutputLength) throw new YAMLException(`output exceeded maxOutputLength (${maxOutputLength})`);
}
function encodeFlowBreaks(layout) {
	const string = layout.node.value;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) return string;
	const { maxOutputLength } = layout.presenterOptions;
	const pad = " ".repeat(layout.shiftOfContent);
	let result = string.slice(0, nextLF);
	const lineRe = /(\n+)([^\n]*)/g;
	lineRe.lastIndex = nextLF;
	let match;
	while (match = lineRe.exec(string)) {
		const breaks = match[1].length;
		const line = match[2];
		result += "\n".repeat(breaks + 1) + pad + line;
		checkOutputLength(result.length, maxOutputLength);
	}
	return result;
}
function indentString(string, layout) {
	const { maxOutputLength } = layout.presenterOptions;
	const indent = " ".repeat(layout.shiftOfContent);
	let position = 0;
	let result = "";
	const length = string.length;
	while (position < length) {
		let line;
		const next = string.indexOf("\n", position);
		if (next === -1) {
			line = string.slice(position);
			position = length;
		} else {
			line = string.slice(position, next + 1);
			position = next + 1;
		}
		if (line.length && line !== "\n") result += indent;
		result += line;
		checkOutputLength(result.length, maxOutputLength);
	}
	return result;
}
function needIndentIndicator(string) {
	return /^\n* /.test(string);
}
function blockHeader(string, shiftOfParent, shiftOfContent) {
	const indentIndicator = needIndentIndicator(string) ? String(shiftOfContent - shiftOfParent) : "";
	const clip = string[string.length - 1] === "\n";
	return `${indentIndicator}${clip && (string[string.length - 2] === "\n" || string === "\n") ? "+" : clip ? "" : "-"}\n`;
}
function dropEndingNewline(string) {
	return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
}
function isMoreIndented(char) {
	return char === " " || char === "	";
}
function foldLine(line, width) {
	if (line.length <= width || isMoreIndented(line[0])) return line;
	const breakRe = / [^ \t]/g;
	let start = 0;
	let curr = 0;
	let result = "";
	while (breakRe.test(line)) {
		const next = breakRe.lastIndex - 2;
		if (next - start > width) {
			const end = curr > start ? curr : next;
			result += `\n${line.slice(start, end)}`;
			start = end + 1;
		}
		curr = next;
	}
	result += "\n";
	if (line.length - start > width && curr > start) result += `${line.slice(start, curr)}\n${line.slice(curr + 1)}`;
	else result += line.slice(start);
	return result.slice(1);
}
function foldBlockScalar(string, width) {
	const lineRe = /(\n+)([^\n]*)/g;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) nextLF = string.length;
	lineRe.lastIndex = nextLF;
	let result = foldLine(string.slice(0, nextLF), width);
	let prevMoreIndented = string[0] === "\n" || isMoreIndented(string[0]);
	let moreIndented;
	let match;
	while (match = lineRe.exec(string)) {
		const prefix = match[1];
		const line = match[2];
		moreIndented = line !== "" && isMoreIndented(line[0]);
		result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
		prevMoreIndented = moreIndented;
	}
	return result;
}
var CHARACTERS_TO_ESCAPE = NB_CHAR.sub("	\u0085\xA0\u2028\u2029", "\"\\").anyExcept("g");
function escapeCharacter(character) {
	switch (character) {
		case "\0": return "\\0";
		case "\x07": return "\\a";
		case "\b": return "\\b";
		case "	": return "\\t";
		case "\n": return "\\n";
		case "\v": return "\\v";
		case "\f": return "\\f";
		case "\r": return "\\r";
		case "\x1B": return "\\e";
		case "\"": return "\\\"";
		case "\\": return "\\\\";
		case "\u0085": return "\\N";
		case "\xA0": return "\\_";
		case "\u2028": return "\\L";
		case "\u2029": return "\\P";
	}
	const code = character.charCodeAt(0);
	const hex = code.toString(16).toUpperCase();
	if (code <= 255) return `\\x${"0".repeat(2 - hex.length)}${hex}`;
	return `\\u${"0".repeat(4 - hex.length)}${hex}`;
}
function escapeString(string) {
	return string.replace(CHARACTERS_TO_ESCAPE, escapeCharacter);
}
//#endregion
//#region src/ast/presenter.ts
var CHAR_LINE_FEED = 10;
var DEFAULT_PRESENTER_OPTIONS = {
	indent: 2,
	seqNoIndent: false,
	seqInlineFirst: true,
	lineWidth: 80,
	flowBracketPadding: false,
	flowSkipCommaSpace: false,
	flowSkipColonSpace: false,
	quoteFlowKeys: false,
	quoteStyle: "single",
	forceQuotes: false,
	scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
	tagBeforeAnchor: false,
	maxDepth: 100,
	maxOutputLength: 2e7
};
function nodeTagShort(node) {
	return node.tagged ? node.tag : tagNameShort(node.tag);
}
function createPresenterState(options) {
	const opts = {
		...DEFAULT_PRESENTER_OPTIONS,
		...options
	};
	if (opts.flowSkipColonSpace) opts.quoteFlowKeys = true;
	return {
		...opts,
		defaultScalarTagName: opts.schema.defaultScalarTag.tagName,
		openEnded: false,
		currentDepth: 0,
		outputLength: 0
	};
}
function addOutputLength(state, length) {
	state.outputLength += length;
	checkOutputLength(state.outputLength, state.maxOutputLength);
}
function generateNextLine(state, level) {
	const indent = state.indent * level;
	addOutputLength(state, indent + 1);
	return `\n${" ".repeat(indent)}`;
}
function scalarLayout(state, node, parent, level, isKey, flowOnly) {
	return {
		node,
		parent,
		level,
		isKey,
		flowOnly,
		shiftOfParent: level === 0 ? -1 : state.indent * (level - 1),
		shiftOfContent: state.indent * Math.max(1, level),
		shiftOfFirstLine: isKey && !flowOnly ? state.indent * (level - 1) : level === 0 ? 0 : state.indent * level,
		presenterOptions: state,
		allowedStylesMask: 0,
		style: node.style
	};
}
function writeFlowSequence(state, level, node) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level, node.items[index], node, {}).text;
		if (index > 0) result += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		result += item;
	}
	const pad = state.flowBracketPadding && node.items.length > 0 ? " " : "";
	return `[${pad}${result}${pad}]`;
}
function writeBlockSequence(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level + 1, node.items[index], node, {
			block: true,
			compact: state.seqInlineFirst,
			isblockseq: true
		});
		if (!compact || result !== "") result += generateNextLine(state, level);
		if (item.text === "" || item.startsWithNewline) result += "-";
		else result += "- ";
		result += item.text;
	}
	return result;
}
function writeFlowMapping(state, level, node) {
	let result = "";
	for (const { key, value } of node.items) {
		let pairBuffer = "";
		if (result !== "") pairBuffer += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		const keyRender = writeNode(state, level, key, node, { iskey: true });
		const keyText = keyRender.text;
		const valueText = writeNode(state, level, value, node, {}).text;
		const sep = state.flowSkipColonSpace || valueText === "" ? "" : " ";
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = key.kind === "alias" || keyIsBareProps ? " " : "";
		pairBuffer += `${keyText}${keyColonSep}:${sep}${valueText}`;
		result += pairBuffer;
	}
	const pad = state.flowBracketPadding && result !== "" ? " " : "";
	return `{${pad}${result}${pad}}`;
}
function writeBlockMapping(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		let pairBuffer = "";
		if (!compact || result !== "") pairBuffer += generateNextLine(state, level);
		const { key, value } = node.items[index];
		const keyIsBlock = (key.kind === "mapping" || key.kind === "sequence") && key.style === COLLECTION_STYLE.BLOCK && key.items.length !== 0 || key.kind === "scalar" && (key.style === SCALAR_STYLE.LITERAL_BLOCK || key.style === SCALAR_STYLE.FOLDED_BLOCK);
		const keyRender = keyIsBlock ? writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			isblockseq: !cannotBeCompact(state, key, level + 1)
		}) : writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			iskey: true
		});
		const keyText = keyRender.text;
		const keyHasLineBreak = key.kind === "scalar" && (key.value.includes("\n") || keyText.includes("\n"));
		const explicitPair = keyIsBlock || keyHasLineBreak || keyText.length > 1024 && /^[\s\S]{1025}/u.test(keyText);
		if (explicitPair) {
			if (keyRender.startsWithNewline) pairBuffer += "?";
			else pairBuffer += "? ";
		}
		pairBuffer += keyText;
		if (explicitPair) pairBuffer += generateNextLine(state, level);
		const valueRender = writeNode(state, level + 1, value, node, {
			block: true,
			compact: explicitPair,
			isblockseq: explicitPair && !cannotBeCompact(state, value, level + 1)
		});
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = !explicitPair && (key.kind === "alias" || keyIsBareProps) ? " " : "";
		if (valueRender.text === "" || valueRender.startsWithNewline) pairBuffer += `${keyColonSep}:`;
		else pairBuffer += `${keyColonSep}: `;
		pairBuffer += valueRender.text;
		result += pairBuffer;
	}
	return result;
}
function cannotBeCompact(state, node, level) {
	if (node.kind === "alias") return true;
	return node.tagged || node.anchor !== void 0 || state.indent < 2 && level > 0;
}
function writeNode(state, level, node, parent, ctx) {
	if (node.kind === "alias") {
		state.openEnded = false;
		return {
			text: `*${node.anchor}`,
			noBody: false,
			startsWithNewline: false
		};
	}
	const { block = false, iskey = false, isblockseq = false } = ctx;
	let compact = ctx.compact ?? false;
	const hasAnchor = node.anchor !== void 0;
	if (cannotBeCompact(state, node, level)) compact = false;
	let body;
	let shouldPrintTag = node.tagged;
	const useBlockCollection = block && (node.kind === "mapping" || node.kind === "sequence") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0;
	if (node.kind !== "scalar") {
		if (state.currentDepth >= state.maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${state.maxDepth})`);
		state.currentDepth += 1;
	}
	if (node.kind === "mapping") {
		if (useBlockCollection) body = writeBlockMapping(state, level, node, compact);
		else body = writeFlowMapping(state, level, node);
	} else if (node.kind === "sequence") {
		if (useBlockCollection) {
			if (state.seqNoIndent && !isblockseq && level > 0) body = writeBlockSequence(state, level - 1, node, compact);
			else body = writeBlockSequence(state, level, node, compact);
		} else body = writeFlowSequence(state, level, node);
	} else {
		const layout = scalarLayout(state, node, parent, level, iskey, !block);
		detectAllowedStyles(layout);
		for (const rule of state.scalarStyleRules) rule(layout);
		body = renderScalar(layout);
		addOutputLength(state, body.length);
		state.openEnded = (layout.style === SCALAR_STYLE.LITERAL_BLOCK || layout.style === SCALAR_STYLE.FOLDED_BLOCK) && (node.value === "\n" || node.value.endsWith("\n\n"));
		shouldPrintTag = node.tagged || body === "" && layout.flowOnly && parent?.kind === "sequence" && !hasAnchor || layout.style !== SCALAR_STYLE.PLAIN && node.tag !== state.defaultScalarTagName;
	}
	if (node.kind !== "scalar") state.currentDepth -= 1;
	if ((node.kind === "mapping" || node.kind === "sequence") && !useBlockCollection) state.openEnded = false;
	if (useBlockCollection && compact && level > 0 && state.indent > 2) body = `${" ".repeat(state.indent - 2)}${body}`;
	const noBody = body === "";
	let text = body;
	let startsWithNewline = node.kind === "scalar" ? body.charCodeAt(0) === CHAR_LINE_FEED : useBlockCollection && !compact;
	if (shouldPrintTag || hasAnchor) {
		const props = [];
		const tag = shouldPrintTag ? nodeTagShort(node) : null;
		const anchor = hasAnchor ? `&${node.anchor}` : null;
		if (state.tagBeforeAnchor) {
			if (tag !== null) props.push(tag);
			if (anchor !== null) props.push(anchor);
		} else {
			if (anchor !== null) props.push(anchor);
			if (tag !== null) props.push(tag);
		}
		const sep = noBody || startsWithNewline ? "" : " ";
		text = `${props.join(" ")}${sep}${body}`;
		startsWithNewline = false;
	}
	return {
		text,
		noBody,
		startsWithNewline
	};
}
function rootStartsOwnLine(node) {
	return (node.kind === "sequence" || node.kind === "mapping") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0 && !node.tagged && node.anchor === void 0;
}
function writeDocumentDirectives(doc) {
	let result = "";
	for (const directive of doc.directives) {
		if (directive.kind === "yaml") {
			result += `%YAML ${directive.version}\n`;
			continue;
		}
		const { handle, prefix } = directive;
		result += `%TAG ${handle} ${prefix}\n`;
	}
	return result;
}
/**
* Build YAML from AST.
*
* @category AST
*/
function present(documents, options) {
	const state = createPresenterState(options);
	let result = "";
	let previousEnded = false;
	for (let index = 0; index < documents.length; index += 1) {
		const doc = documents[index];
		state.openEnded = false;
		const directives = writeDocumentDirectives(doc);
		const hasDirectives = directives !== "";
		const marker = doc.explicitStart || hasDirectives || index > 0 && !previousEnded;
		result += directives;
		if (doc.contents === null) {
			if (marker) result += "---\n";
		} else if (marker) {
			const body = writeNode(state, 0, doc.contents, null, {
				block: true,
				compact: true
			}).text;
			const sep = body === "" ? "" : hasDirectives || rootStartsOwnLine(doc.contents) ? "\n" : " ";
			result += `---${sep}${body}\n`;
		} else result += writeNode(state, 0, doc.contents, null, {
			block: true,
			compact: true
		}).text + "\n";
		previousEnded = doc.explicitEnd || state.openEnded;
		if (previousEnded) result += "...\n";
		state.outputLength = result.length;
		checkOutputLength(state.outputLength, state.maxOutputLength);
	}
	return result;
}
//#endregion
//#region src/dump.ts
var DEFAULT_DUMP_OPTIONS = {
	...DEFAULT_PRESENTER_OPTIONS,
	schema: DUMP_SCHEMA,
	skipInvalid: false,
	noRefs: false,
	flowLevel: -1,
	sortKeys: false,
	transform: () => {}
};
function defaultCompareFn(a, b) {
	const x = String(a);
	const y = String(b);
	if (x < y) return -1;
	if (x > y) return 1;
	return 0;
}
function sortMappingKeys(documents, compareFn, maxDepth) {
	for (const doc of documents) {
		const anchors = /* @__PURE__ */ new Map();
		visit([doc], (node) => {
			if (node.kind !== "alias" && node.anchor !== void 0) anchors.set(node.anchor, node);
			if (node.kind !== "mapping") return;
			node.items.sort((a, b) => compareFn(a.key.kind === "scalar" ? a.key.value : "", b.key.kind === "scalar" ? b.key.value : ""));
		});
		if (anchors.size === 0) continue;
		function placeAnchors(node, currentDepth) {
			if (node.anchor !== void 0) {
				const target = anchors.get(node.anchor);
				if (!target) return {
					kind: "alias",
					anchor: node.anchor
				};
				anchors.delete(node.anchor);
				node = target;
			}
			if (node.kind !== "sequence" && node.kind !== "mapping") return node;
			if (currentDepth >= maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${maxDepth})`);
			if (node.kind === "sequence") for (let i = 0; i < node.items.length; i++) node.items[i] = placeAnchors(node.items[i], currentDepth + 1);
			else for (const item of node.items) {
				item.key = placeAnchors(item.key, currentDepth + 1);
				item.value = placeAnchors(item.value, currentDepth + 1);
			}
			return node;
		}
		if (doc.contents) doc.contents = placeAnchors(doc.contents, 0);
	}
}
/**
* Serializes JS object as a YAML document. By default it can dump every
* supported YAML type, so it throws an exception if you try to dump regexps or
* functions. Set the {@link DumpOptions.skipInvalid} option to `true` to skip
* such values instead.
*
* > [!NOTE]
* > When dumping untrusted data, all exceptions MUST be caught, not just
* > {@link YAMLException}. See the [security considerations](../docs/safety.md).
*
* @category Main
*/
function dump(input, options = {}) {
	const opts = {
		...DEFAULT_DUMP_OPTIONS,
		...options
	};
	const documents = jsToAst(input, opts.schema, {
		noRefs: opts.noRefs,
		skipInvalid: opts.skipInvalid,
		maxDepth: opts.maxDepth
	});
	if (opts.sortKeys) sortMappingKeys(documents, opts.sortKeys === true ? defaultCompareFn : opts.sortKeys, opts.maxDepth);
	if (opts.flowLevel >= 0) visit(documents, (node, ctx) => {
		if (ctx.depth < opts.flowLevel) return;
		if (node.kind === "sequence" || node.kind === "mapping") node.style = COLLECTION_STYLE.FLOW;
		return VISIT_SKIP;
	});
	opts.transform(documents);
	return present(documents, {
		...pick(opts, Object.keys(DEFAULT_PRESENTER_OPTIONS)),
		schema: opts.schema
	});
}
//#endregion
//#region src/ast/from_events.ts
var NO_RANGE = (/* unused pure expression or super */ null && (-1));
function eventPosition(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function rawTag(state, event) {
	return event.tagStart === NO_RANGE ? "" : state.source.slice(event.tagStart, event.tagEnd);
}
function anchorName(state, event) {
	return event.anchorStart === NO_RANGE ? void 0 : state.source.slice(event.anchorStart, event.anchorEnd);
}
function buildScalar(state, event) {
	const value = getScalarValue(state.source, event);
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw !== "") {
		tagged = true;
		tag = raw;
	} else if (event.style === SCALAR_STYLE.PLAIN) tag = state.schema.resolveImplicitScalarTag(value).tag.tagName;
	else tag = state.schema.defaultScalarTag.tagName;
	return {
		kind: "scalar",
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event),
		value
	};
}
function buildCollection(state, event, defaultTagName) {
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw === "") tag = defaultTagName;
	else {
		tag = raw;
		tagged = true;
	}
	return {
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event)
	};
}
function addNode(state, node) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") frame.doc.contents = node;
	else if (frame.kind === "sequence") frame.node.items.push(node);
	else if (frame.key) {
		frame.node.items.push({
			key: frame.key,
			value: node
		});
		frame.key = null;
	} else frame.key = node;
}
/**
* Builds an AST from parser events
*
* @category AST
*/
function eventsToAst(events, options) {
	const state = {
		source: options.source,
		schema: options.schema,
		eventIndex: 0,
		position: 0,
		frames: [],
		documents: []
	};
	while (state.eventIndex < events.length) {
		const event = events[state.eventIndex++];
		state.position = eventPosition(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT: {
				const doc = {
					contents: null,
					explicitStart: event.explicitStart,
					explicitEnd: event.explicitEnd,
					directives: event.directives
				};
				state.frames.push({
					kind: "document",
					doc
				});
				break;
			}
			case EVENT_ID.SCALAR:
				addNode(state, buildScalar(state, event));
				break;
			case EVENT_ID.SEQUENCE: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:seq");
				const node = {
					kind: "sequence",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "sequence",
					node
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:map");
				const node = {
					kind: "mapping",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "mapping",
					node,
					key: null
				});
				break;
			}
			case EVENT_ID.ALIAS:
				addNode(state, {
					kind: "alias",
					anchor: state.source.slice(event.anchorStart, event.anchorEnd)
				});
				break;
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.key) throw new Error("incomplete mapping pair in event stream");
				if (frame.kind === "document") state.documents.push(frame.doc);
				else addNode(state, frame.node);
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/index.ts
/** @deprecated Use `EVENT_ID.DOCUMENT` instead. @internal */
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
/** @deprecated Use `EVENT_ID.SEQUENCE` instead. @internal */
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
/** @deprecated Use `EVENT_ID.MAPPING` instead. @internal */
var EVENT_MAPPING = EVENT_ID.MAPPING;
/** @deprecated Use `EVENT_ID.SCALAR` instead. @internal */
var EVENT_SCALAR = EVENT_ID.SCALAR;
/** @deprecated Use `EVENT_ID.ALIAS` instead. @internal */
var EVENT_ALIAS = EVENT_ID.ALIAS;
/** @deprecated Use `EVENT_ID.POP` instead. @internal */
var EVENT_POP = EVENT_ID.POP;
/** @deprecated Use `SCALAR_STYLE.PLAIN` instead. @internal */
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
/** @deprecated Use `SCALAR_STYLE.SINGLE_QUOTED` instead. @internal */
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.DOUBLE_QUOTED` instead. @internal */
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.LITERAL_BLOCK` instead. @internal */
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
/** @deprecated Use `SCALAR_STYLE.FOLDED_BLOCK` instead. @internal */
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
/** @deprecated Use `COLLECTION_STYLE.BLOCK` instead. @internal */
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
/** @deprecated Use `COLLECTION_STYLE.FLOW` instead. @internal */
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
/** @deprecated Use `CHOMPING_MODE.CLIP` instead. @internal */
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
/** @deprecated Use `CHOMPING_MODE.STRIP` instead. @internal */
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
/** @deprecated Use `CHOMPING_MODE.KEEP` instead. @internal */
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
//#endregion


//# sourceMappingURL=js-yaml.mjs.map

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ main_runAction),
  runCli: () => (/* binding */ runCli),
  runPost: () => (/* binding */ runPost)
});

;// CONCATENATED MODULE: external "node:v8"
const external_node_v8_namespaceObject = require("node:v8");
// EXTERNAL MODULE: ./src/model/parse-options.js
var parse_options = __nccwpck_require__(5672);
// EXTERNAL MODULE: ./src/rollout/run.js + 15 modules
var run = __nccwpck_require__(9552);
// EXTERNAL MODULE: ./src/action/inputs.js
var inputs = __nccwpck_require__(928);
// EXTERNAL MODULE: ../@actions/core/lib/core.js + 7 modules
var core = __nccwpck_require__(2140);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __nccwpck_require__(6130);
// EXTERNAL MODULE: ./src/model/fault.js
var model_fault = __nccwpck_require__(1216);
;// CONCATENATED MODULE: ./src/action/job-timeout.js
// One budget for the steps of a job. It travels in the job's environment, which ends with the job.




const STARTED = 'ROLLOUT_GATE_JOB_STARTED_MS';
const BUDGET = 'ROLLOUT_GATE_JOB_TIMEOUT_MS';
/** With less than this, a step could only be cut off in the middle of its writes. */ const LEAST_USEFUL_MS = 1000;
function inherited(variable) {
    return Number(process.env[variable]) || undefined;
}
function spentReport(budget, { command }) {
    const fault = new model_fault/* Fault */.vC({
        code: 'limit-exceeded',
        title: `The \`job-timeout\` of ${(0,duration/* formatDuration */.a)(budget)} is spent, so this step did nothing.`,
        remedy: 'Raise `job-timeout`, or give this step a longer one of its own.'
    });
    return {
        ...(0,run/* reportOfError */._)(fault, command),
        result: 'timed-out'
    };
}
/** Calls `run` with `timeout` lowered to what the job's budget has left. */ async function withinJobTimeout(options, run) {
    const budget = options.jobTimeout ?? inherited(BUDGET);
    if (budget === undefined) return run(options);
    const now = Date.now();
    const started = inherited(STARTED);
    if (started === undefined) {
        core.exportVariable(STARTED, now);
        core.exportVariable(BUDGET, budget);
    }
    const left = budget - (now - (started ?? now));
    if (left < LEAST_USEFUL_MS) return spentReport(budget, options);
    if (left >= options.timeout) return run(options);
    const report = await run({
        ...options,
        timeout: left
    });
    if (report.result !== 'timed-out') return report;
    const text = `The \`job-timeout\` of ${(0,duration/* formatDuration */.a)(budget)} left this step ${(0,duration/* formatDuration */.a)(left)}, less than its \`timeout\`.`;
    return {
        ...report,
        warnings: [
            {
                text
            },
            ...report.warnings
        ]
    };
}

// EXTERNAL MODULE: ./src/action/lifetime.js
var action_lifetime = __nccwpck_require__(910);
// EXTERNAL MODULE: ./src/action/log.js + 1 modules
var action_log = __nccwpck_require__(591);
// EXTERNAL MODULE: ./src/action/main-process.js
var main_process = __nccwpck_require__(2176);
// EXTERNAL MODULE: ./src/action/results.js + 1 modules
var results = __nccwpck_require__(8618);
// EXTERNAL MODULE: ./src/action/workflow.js
var action_workflow = __nccwpck_require__(5692);
;// CONCATENATED MODULE: ./src/action/main.js
// The action's main step: options in, report out.









/** Resolves to a report whatever happens. */ async function reportOf(read, host, lifetime, command) {
    const abandoned = ()=>({
            ...(0,run/* reportOfError */._)(new Error('The run did not stop in time after it was cancelled.'), command),
            result: 'cancelled'
        });
    try {
        return await Promise.race([
            withinJobTimeout((0,parse_options/* parseOptions */.Ac)(read), (options)=>(0,run/* run */.e)(options, host)),
            lifetime.overdue.then(abandoned),
            lifetime.crashed.then((error)=>(0,run/* reportOfError */._)(error, command))
        ]);
    } catch (error) {
        return (0,run/* reportOfError */._)(error, command);
    }
}
async function runAction() {
    // If the process ends before there is a verdict, the step must fail.
    process.exitCode = 1;
    const reportFile = (0,main_process/* newReportFile */.tG)();
    const lifetime = (0,action_lifetime/* watchLifetime */.h)(reportFile);
    const read = (0,inputs/* takeInputs */.L)(process.env);
    const requests = (0,inputs/* githubInputsOf */._)(read);
    const workflow = (0,action_workflow/* workflowOf */.B)(process.env);
    const log = new action_log/* StepLog */.J();
    const host = {
        workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
        env: process.env,
        cancelled: lifetime.cancelled,
        isPublic: workflow.isPublic,
        origin: (0,action_workflow/* originOf */.y)(workflow),
        inputsFile: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0],
        onProgress: (progress)=>log.progress(progress),
        onCredential: (secret)=>log.mask(secret)
    };
    const ended = reportOf(read, host, lifetime, requests.command).then((report)=>{
        (0,results/* writeResults */.K)(report, reportFile);
        log.end(report);
        return report;
    });
    if (requests.commitStatus || requests.environment || requests.comment) {
        await __nccwpck_require__.e(/* import() */ 116).then(__nccwpck_require__.bind(__nccwpck_require__, 6116)).then(({ announce })=>announce(requests, workflow, ended, lifetime.closing)).catch(action_log/* warnOfGitHub */.b);
    }
    await (0,action_lifetime/* flushAndExit */.S)((await ended).passed ? 0 : 1);
}

;// CONCATENATED MODULE: ./src/main.js
// The entry of the one bundle that the action, its post step and the CLI share.


async function runPost() {
    return (await __nccwpck_require__.e(/* import() */ 831).then(__nccwpck_require__.bind(__nccwpck_require__, 2831))).runPost();
}
/**
 * Nearly all that a run allocates is JSON that is dropped at once, which V8 takes as a reason to grow its heap to several
 * times what is live. An action cannot pass flags to Node, so they are set here.
 */ function keepHeapSmall() {
    (0,external_node_v8_namespaceObject.setFlagsFromString)('--semi-space-growth-factor=1 --heap-growing-percent=30');
}
function main_runAction() {
    keepHeapSmall();
    return runAction();
}
async function runCli() {
    keepHeapSmall();
    return (await __nccwpck_require__.e(/* import() */ 61).then(__nccwpck_require__.bind(__nccwpck_require__, 3061))).runCli();
}

module.exports = __webpack_exports__;
/******/ })()
;