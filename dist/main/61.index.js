"use strict";
exports.id = 61;
exports.ids = [61];
exports.modules = {

/***/ 3061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/model/commands.js
var commands = __webpack_require__(8396);
// EXTERNAL MODULE: ./src/model/parse-options.js
var parse_options = __webpack_require__(5672);
// EXTERNAL MODULE: ./src/report/json.js
var json = __webpack_require__(9323);
// EXTERNAL MODULE: ./src/report/logs-file.js
var logs_file = __webpack_require__(7389);
// EXTERNAL MODULE: ./src/rollout/run.js + 15 modules
var run = __webpack_require__(9552);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/inputs.js
var inputs = __webpack_require__(1179);
// EXTERNAL MODULE: ./src/model/suggest.js
var suggest = __webpack_require__(9818);
;// CONCATENATED MODULE: ./src/cli/arguments.js
// The command line to the inputs that it gives.





/** The action's inputs, GitHub's own aside, and what only a terminal needs. */ const OPTIONS = new Map([
    ...Object.entries(inputs/* INPUTS */.mc).filter(([, { githubOnly }])=>!githubOnly),
    [
        'report',
        {
            description: 'Save the whole report to this file, as JSON.'
        }
    ]
]);
const LISTS = [
    'manifests',
    'resources',
    'selector',
    'images',
    'variables',
    'pull-secrets',
    'values',
    'set'
];
const FLAGS = [
    'fail-fast',
    'prune',
    'delete-namespace',
    'rollback',
    'restart-on-config-change'
];
const SEE_HELP = 'See `rollout-gate --help`.';
function unknownOption(name, written) {
    if (Object.hasOwn(inputs/* INPUTS */.mc, name)) return (0,fault/* badInput */.AN)(`\`${written}\` works only in the GitHub Action.`, 'Remove it.');
    const near = (0,suggest/* closest */.k)(name, [
        ...OPTIONS.keys()
    ]);
    const advice = Object.hasOwn(inputs/* REFUSED_INPUTS */.j$, name) ? inputs/* REFUSED_INPUTS */.j$[name] : undefined;
    return (0,fault/* badInput */.AN)(`There is no option \`${written}\`.`, advice ?? (near ? `Did you mean \`--${near}\`?` : SEE_HELP));
}
/** Each option's name, with the words that follow it; the first group has no option. */ function groupsOf(args) {
    const groups = [
        {
            words: []
        }
    ];
    for (const token of (0,external_node_util_.parseArgs)({
        args,
        strict: false,
        tokens: true
    }).tokens){
        if (token.kind === 'positional') groups.at(-1)?.words.push(token.value);
        if (token.kind !== 'option') continue;
        if (!OPTIONS.has(token.name)) throw unknownOption(token.name, token.rawName);
        groups.push({
            name: token.name,
            words: token.value === undefined ? [] : [
                token.value
            ]
        });
    }
    return groups;
}
/** A list takes all the words after it, as from a glob that the shell has expanded. Throws a Fault for bad input. */ function parseArguments(args) {
    const inputs = new Map();
    const groups = groupsOf(args);
    const loose = [];
    for (const { name, words } of groups){
        const endsWithCommand = commands/* COMMANDS */.L.includes(words.at(-1));
        const needed = name === undefined || FLAGS.includes(name) ? 0 : 1;
        const lacksCommand = !loose.length && !inputs.has('command');
        if (name && lacksCommand && endsWithCommand && words.length > needed) loose.push(...words.splice(-1));
        if (name !== undefined) {
            if (words.length < needed) throw (0,fault/* badInput */.AN)(`\`--${name}\` needs a value.`, SEE_HELP);
            const isList = LISTS.includes(name);
            const values = words.length ? words.splice(0, isList ? Infinity : 1) : [
                'true'
            ];
            if (isList && values.includes('')) {
                throw (0,fault/* badInput */.AN)(`\`--${name}\` is given but empty.`, 'Set the variable that it comes from, or remove the option.');
            }
            const earlier = isList ? inputs.get(name) : undefined;
            inputs.set(name, [
                ...earlier ? [
                    earlier
                ] : [],
                ...values
            ].join('\n'));
        }
        loose.push(...words);
    }
    const [command, extra] = [
        inputs.get('command'),
        ...loose
    ].filter(Boolean);
    if (!command) throw (0,fault/* badInput */.AN)('No command is given.', `Start with one, such as \`deploy\` or \`plan\`. ${SEE_HELP}`);
    if (extra) throw (0,fault/* badInput */.AN)(`\`${extra}\` belongs to no option.`, `Write options as \`--name value\`. ${SEE_HELP}`);
    return inputs.set('command', command);
}

;// CONCATENATED MODULE: ./src/cli/help.js


const INDENT = ' '.repeat(6);
function wrap(text) {
    return (text.match(/\S.{0,73}(?=\s|$)/g) ?? []).map((line)=>INDENT + line);
}
function helpText() {
    const options = [
        ...OPTIONS
    ].filter(([name])=>name !== 'command').flatMap(([name, { description, default: fallback = inputs/* NOT_SET */.nB }])=>{
        const value = FLAGS.includes(name) ? '[VALUE]' : LISTS.includes(name) ? 'VALUE...' : 'VALUE';
        return [
            `  --${name} ${value}${fallback === inputs/* NOT_SET */.nB ? '' : `  (default: ${fallback})`}`,
            ...wrap(name === 'kubeconfig' ? `${description} Here it may also be a file's path.` : description)
        ];
    });
    return [
        'Usage: rollout-gate COMMAND [--name value]...',
        '',
        'Applies Kubernetes manifests, awaits the rollout, and says why it failed.',
        '',
        '  rollout-gate deploy --manifests k8s/ --images ghcr.io/acme/web:1.2',
        '  rollout-gate wait --resources deployment/web --timeout 5m',
        '',
        'Commands:',
        ...wrap(inputs/* INPUTS */.mc.command.description),
        '',
        'Options (a repeated list adds up; [VALUE] left out means true):',
        ...options,
        '',
        'Exits 0 on success, and at a pause under `--on-pause succeed`; else 1.',
        ''
    ].join('\n');
}

// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
// EXTERNAL MODULE: ./src/report/log.js
var log = __webpack_require__(9023);
;// CONCATENATED MODULE: ./src/cli/terminal.js
// Prints progress and the report: live in a terminal, as plain lines elsewhere.



const SPINNER = '\u280b\u2819\u2839\u2838\u283c\u2834\u2826\u2827\u2807\u280f';
const FRAME_MS = 100;
const ERASE_LINE = '\r\x1b[2K';
class Terminal {
    out;
    hasColors;
    spinner;
    phase = 'Starting';
    constructor(out, env){
        this.out = out;
        const isLive = out.isTTY && env.TERM !== 'dumb';
        this.hasColors = isLive && !env.NO_COLOR;
        if (isLive) this.spinner = setInterval(()=>this.spin(), FRAME_MS).unref();
    }
    progress(progress) {
        const lines = (0,log/* progressLines */.Ld)(progress);
        if (progress.type === 'phase') this.phase = lines.join(' ');
        const style = {
            phase: 'bold',
            problem: 'yellow',
            line: undefined,
            output: undefined
        }[progress.type];
        this.print(lines.map((line)=>(style === 'bold' ? '' : '  ') + this.paint(line, style)));
    }
    end(report) {
        for (const { title, lines } of (0,log/* jobLogGroups */.oE)(report, false))this.print([
            this.paint(title, 'bold'),
            ...lines.map((line)=>`  ${line}`)
        ]);
        const lines = (0,log/* reportLines */.QS)(report);
        const styleOf = (line, index)=>{
            if (index === lines.length - 1) return report.passed ? 'green' : 'red';
            if (line.startsWith('Cause: ')) return 'bold';
            return line.startsWith('  + ') ? 'green' : line.startsWith('  - ') ? 'red' : undefined;
        };
        this.print(lines.map((line, index)=>this.paint(line, styleOf(line, index))));
        clearInterval(this.spinner);
        this.spinner = undefined;
    }
    paint(line, style) {
        return style && this.hasColors ? (0,external_node_util_.styleText)(style, line, {
            validateStream: false
        }) : line;
    }
    print(lines) {
        this.out.write((this.spinner ? ERASE_LINE : '') + lines.map((line)=>`${line}\n`).join(''));
    }
    /** The status line must not wrap, or it could not be erased. */ spin() {
        const elapsed = performance.now();
        const frame = SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length);
        const status = `${frame} ${(0,duration/* formatDuration */.a)(elapsed)}  ${this.phase}`;
        this.out.write(ERASE_LINE + status.slice(0, (this.out.columns || 80) - 1));
    }
}

;// CONCATENATED MODULE: ./src/cli/main.js
// The CLI: arguments in, report out.










/** A second signal ends the process at once. */ function cancelOnSignal() {
    const cancel = new AbortController();
    for (const signal of [
        'SIGINT',
        'SIGTERM'
    ])process.once(signal, ()=>cancel.abort());
    return cancel.signal;
}
function runWith(inputs, terminal) {
    const env = {
        ...process.env
    };
    // As with kubectl, `--kubeconfig` may name a file.
    const kubeconfig = inputs.get('kubeconfig') ?? 'auto';
    if (![
        'auto',
        'in-cluster'
    ].includes(kubeconfig) && external_node_fs_default().existsSync(kubeconfig)) {
        env.KUBECONFIG = external_node_path_default().resolve(kubeconfig);
        inputs.delete('kubeconfig');
    }
    const options = (0,parse_options/* parseOptions */.Ac)((name)=>inputs.get(name));
    return (0,run/* run */.e)(options, {
        workspace: process.cwd(),
        env,
        cancelled: cancelOnSignal(),
        isPublic: false,
        onProgress: (progress)=>terminal.progress(progress),
        // The run masks its own text, and there is no runner to tell.
        onCredential: ()=>{}
    });
}
/** As in the action, a report that cannot be saved only warns. */ function save(report, file) {
    try {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(file), {
            recursive: true
        });
        external_node_fs_default().writeFileSync(file, (0,json/* renderJson */.h)(report));
        const logs = (0,logs_file/* renderLogsFile */.Y)(report);
        if (logs) external_node_fs_default().writeFileSync(`${file.replace(/\.json$/, '')}.logs.txt`, logs);
    } catch (error) {
        report.warnings.push({
            text: `The report could not be saved: ${error.message}`
        });
    }
}
async function execute(args) {
    const terminal = new Terminal(process.stdout, process.env);
    let inputs = new Map();
    let report;
    try {
        inputs = parseArguments(args);
        report = await runWith(inputs, terminal);
    } catch (error) {
        const command = commands/* COMMANDS */.L.find((known)=>known === (inputs.get('command') ?? args[0]));
        report = (0,run/* reportOfError */._)(error, command);
    }
    const file = inputs.get('report');
    if (file) save(report, file);
    terminal.end(report);
    return report.passed;
}
async function runCli() {
    // If the process ends before there is a verdict, it must fail.
    process.exitCode = 1;
    // A reader that leaves, as `head` does, must not stop a deploy halfway.
    process.stdout.on('error', ()=>{});
    const args = process.argv.slice(2);
    const asksForHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
    const needsHelp = asksForHelp || !args.length;
    const passed = needsHelp ? asksForHelp : await execute(args);
    process.stdout.write(needsHelp ? helpText() : '', ()=>process.exit(passed ? 0 : 1));
}


/***/ }),

/***/ 9818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   k: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2656);

/** The candidate that `typed` is most likely a slip for, if any is close. */ function closest(typed, candidates) {
    const wanted = typed.toLowerCase();
    const tolerance = Math.max(2, Math.floor(typed.length / 3));
    const scored = candidates.filter((candidate)=>candidate !== typed).map((candidate)=>({
            candidate,
            edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, candidate.toLowerCase())
        })).filter(({ candidate, edits })=>edits <= tolerance && edits < typed.length || typed.length > 3 && candidate.toLowerCase().startsWith(wanted));
    return scored.sort((a, b)=>a.edits - b.edits)[0]?.candidate;
}
/** A sentence to put before a remedy, or nothing. */ function didYouMean(typed, candidates) {
    const match = closest(typed, candidates);
    return match ? `Did you mean \`${match}\`? ` : '';
}


/***/ }),

/***/ 2656:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ })

};
;