"use strict";
exports.id = 116;
exports.ids = [116];
exports.modules = {

/***/ 6116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  announce: () => (/* binding */ announce)
});

// EXTERNAL MODULE: ../@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(2140);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
;// CONCATENATED MODULE: ./src/report/without-values.js
// The report masks no name or address, because later steps need them. A comment shows no value from `env` even there.

/** These hold our own words, which the renderer looks up. */ const CODES = new Set([
    'command',
    'result',
    'code',
    'change',
    'state',
    'kind'
]);
const SHORTEST = 3;
/** A shorter value is hidden only as a whole word, or `app` would spoil `application`. */ const DISTINCTIVE = 8;
function hide(text, value) {
    const isWord = (at)=>!/[\p{L}\p{N}]/u.test(text.charAt(at - 1) + text.charAt(at + value.length));
    return text.replaceAll(value, (found, at)=>value.length >= DISTINCTIVE || isWord(at) ? '***' : found);
}
function withoutValues(report, values) {
    const hidden = values.map((value)=>value.trim()).filter((value)=>value.length >= SHORTEST && !/^(true|false)$/.test(value)).sort((a, b)=>b.length - a.length);
    const visit = (node, field)=>{
        if (typeof node === 'string') return CODES.has(field) ? node : hidden.reduce(hide, node);
        // A link with a part left out would lead nowhere.
        if (Array.isArray(node) && field === 'urls') return node.filter((url)=>visit(url, '') === url);
        if (Array.isArray(node)) return node.map((item)=>visit(item, field));
        return (0,model_field/* isRecord */.u4)(node) ? Object.fromEntries(Object.entries(node).map(([key, item])=>[
                key,
                visit(item, key)
            ])) : node;
    };
    return hidden.length > 0 ? visit(report, '') : report;
}

// EXTERNAL MODULE: ./src/model/digest.js
var digest = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/report/page.js + 5 modules
var page = __webpack_require__(3004);
;// CONCATENATED MODULE: ./src/report/comment.js

/** GitHub takes 65,536 characters, and a character is at least a byte. */ const MOST_BYTES = 60_000;
/** A comment is mailed out and the runner does not mask it, so it holds nothing that a pod may have printed. */ function renderComment(report, detail) {
    return (0,page/* renderPage */.C)(report, {
        evidence: false,
        values: detail === 'values'
    }, MOST_BYTES);
}

;// CONCATENATED MODULE: ./src/action/comment.js
// One comment for each pull request, cluster and set of objects. A hidden first line identifies it.


const UNKNOWN = 'unknown';
const DIGEST_LENGTH = 8;
const MARKER = /^<!-- rollout-gate (\w+) (\w+) -->/;
/** Oldest first. A person's comment counts only if the token is theirs: anyone can copy the marker. */ async function listPosted(github, pullRequest, subject) {
    const { octokit, repository } = github;
    const query = {
        ...repository,
        issue_number: pullRequest,
        per_page: 100
    };
    const marked = (await octokit.paginate(octokit.rest.issues.listComments, query)).flatMap(({ id, body, user })=>{
        const [, found, cluster = UNKNOWN] = MARKER.exec(body ?? '') ?? [];
        return user && found === subject ? [
            {
                id,
                subject,
                cluster,
                user
            }
        ] : [];
    });
    if (marked.every(({ user })=>user.type === 'Bot')) return marked;
    // The job's token, like an app's, is refused here.
    const self = await octokit.rest.users.getAuthenticated().catch(()=>undefined);
    return marked.filter(({ user })=>user.type === 'Bot' || user.login === self?.data.login);
}
/** The comment of this cluster or, where one side does not know its cluster, the only one that it can be. */ function choose(posted, { cluster }) {
    const on = (wanted)=>posted.find((comment)=>comment.cluster === wanted);
    return on(cluster) ?? on(UNKNOWN) ?? (cluster === UNKNOWN && posted.length === 1 ? posted[0] : undefined);
}
function postComment(pullRequest, subject, report, detail) {
    const key = {
        subject: (0,digest/* digest */.b)(subject, DIGEST_LENGTH),
        cluster: report.target ? (0,digest/* digest */.b)(JSON.stringify(report.target), DIGEST_LENGTH) : UNKNOWN
    };
    const text = renderComment(report, detail);
    return {
        name: 'comment on the pull request',
        permission: 'pull-requests: write',
        async perform (github) {
            const { octokit, repository, workflow } = github;
            const { issues } = octokit.rest;
            const footer = `<sub>${workflow.sha ? `For ${workflow.sha}, from` : 'From'} [this run](${workflow.runUrl}).</sub>`;
            const body = `<!-- rollout-gate ${key.subject} ${key.cluster} -->\n${text.trimEnd()}\n\n${footer}\n`;
            const existing = choose(await listPosted(github, pullRequest, key.subject), key);
            if (existing) {
                await issues.updateComment({
                    ...repository,
                    comment_id: existing.id,
                    body
                });
                return;
            }
            const { data: created } = await issues.createComment({
                ...repository,
                issue_number: pullRequest,
                body
            });
            // Another job may have created the same comment meanwhile. The older one stays.
            const posted = await listPosted(github, pullRequest, key.subject);
            const older = posted.find(({ id, cluster })=>cluster === key.cluster && id < created.id);
            if (!older) return;
            await issues.updateComment({
                ...repository,
                comment_id: older.id,
                body
            });
            await issues.deleteComment({
                ...repository,
                comment_id: created.id
            });
        }
    };
}

// EXTERNAL MODULE: ./src/action/commit-status.js
var commit_status = __webpack_require__(251);
// EXTERNAL MODULE: ./src/action/deployment.js
var action_deployment = __webpack_require__(4614);
// EXTERNAL MODULE: ./src/action/github.js + 1 modules
var github = __webpack_require__(2798);
// EXTERNAL MODULE: ./src/action/status.js
var action_status = __webpack_require__(8439);
;// CONCATENATED MODULE: ./src/action/announce.js
// Tells GitHub that the step has started and how it ended. What may be left open is saved first, for the post step.








/** These make this commit live, or await it. */ const DEPLOYING = [
    'deploy',
    'wait',
    'promote',
    'retry',
    'sync'
];
/** These only close a deployment that a pause left open. */ const WITHDRAWING = [
    'abort',
    'rollback'
];
/** The start gets one short try: the verdict must wait for it, and replaces it anyway. */ const BRIEF = {
    tries: 1,
    totalMs: 4000,
    isLast: false
};
function deploymentOf({ command, environment, environmentUrl, release }, workflow) {
    if (!environment) return undefined;
    const mayCreate = DEPLOYING.includes(command);
    if (!mayCreate && !WITHDRAWING.includes(command)) return undefined;
    if (environmentUrl && !(0,action_status/* isWebAddress */.d)(environmentUrl)) {
        core.warning('`environment-url` is left out, as it is not a web address. Write it like `https://shop.example.com`.');
    }
    return {
        environment,
        release,
        step: (0,external_node_crypto_.randomUUID)(),
        mayCreate,
        isTransient: (0,action_deployment/* isPreview */.bU)(environment, workflow)
    };
}
/** Asks for the commit of the pull request that was commented on. */ async function withHead(workflow, send) {
    let { sha } = workflow;
    await send({
        name: "find the pull request's commit",
        permission: 'pull-requests: read',
        async perform ({ octokit, repository }) {
            const { data } = await octokit.rest.pulls.get({
                ...repository,
                pull_number: workflow.pullRequest ?? 0
            });
            // Any other checked-out commit is kept: a push since the checkout must not get this run's status.
            if (!sha || sha === data.merge_commit_sha) sha = data.head.sha;
        }
    });
    return {
        ...workflow,
        sha
    };
}
/** The rollout does not wait for GitHub: `report` is the rollout's, and still pending. */ async function announce(requests, given, report, stop) {
    const { environment, release, comment, subject } = requests;
    const workflow = given.isComment ? await withHead(given, (0,github/* senderOf */.V)(requests.token, given, stop)) : given;
    const { sha, pullRequest } = workflow;
    const send = (0,github/* senderOf */.V)(requests.token, workflow, stop);
    const unsent = sha ? {
        sha,
        commitStatus: requests.commitStatus,
        deployment: deploymentOf(requests, workflow)
    } : {};
    const save = ()=>core.saveState('unsent', unsent);
    const sendPart = async (part, task, policy)=>{
        const answer = await send(task, policy);
        if (answer === 'undelivered' || answer === 'done' && policy === BRIEF) return;
        unsent[part] = undefined;
        save();
    };
    save();
    const { commitStatus, deployment } = unsent;
    const [ended] = await Promise.all([
        report.then((ended)=>{
            unsent.verdict = (0,action_status/* statusOf */.c)(ended, requests.environmentUrl);
            save();
            return {
                report: ended,
                verdict: unsent.verdict
            };
        }),
        commitStatus && sendPart('commitStatus', (0,commit_status/* setStatus */.Lx)(commitStatus, commit_status/* RUNNING */.W2), BRIEF),
        deployment && sendPart('deployment', (0,action_deployment/* setDeploymentStatus */.e9)(deployment, {
            ...commit_status/* RUNNING */.W2,
            state: 'in_progress'
        }, save), BRIEF)
    ]);
    if (comment && !pullRequest) core.info('No comment is posted, as this run is not for a pull request.');
    const isDeleted = ended.report.command === 'delete' && ended.report.passed;
    await Promise.all([
        unsent.commitStatus && sendPart('commitStatus', (0,commit_status/* setStatus */.Lx)(unsent.commitStatus, ended.verdict)),
        unsent.deployment && sendPart('deployment', (0,action_deployment/* setDeploymentStatus */.e9)(unsent.deployment, ended.verdict, save)),
        environment && isDeleted && send((0,action_deployment/* deactivate */.LU)(environment, release, ended.verdict.description)),
        comment && pullRequest && send(postComment(pullRequest, subject, withoutValues(ended.report, requests.envValues), comment))
    ]);
}


/***/ }),

/***/ 251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ setStatusUnlessDecided),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   W2: () => (/* binding */ RUNNING)
/* harmony export */ });
const RUNNING = {
    state: 'pending',
    description: 'In progress'
};
function setStatus(context, { state, description }) {
    return {
        name: `set the commit status \`${context}\``,
        permission: 'statuses: write',
        async perform ({ octokit, repository, workflow: { sha, runUrl: target_url } }) {
            await octokit.rest.repos.createCommitStatus({
                ...repository,
                sha,
                context,
                state,
                description,
                target_url
            });
        }
    };
}
/** For the post step: a later step of the run may have given this status a newer verdict, which must stand. */ function setStatusUnlessDecided(context, verdict) {
    const task = setStatus(context, verdict);
    return {
        ...task,
        async perform (github) {
            const { octokit, repository, workflow } = github;
            const query = {
                ...repository,
                ref: workflow.sha,
                per_page: 100
            };
            const { data: newestFirst } = await octokit.rest.repos.listCommitStatusesForRef(query);
            const latest = newestFirst.find((status)=>status.context.toLowerCase() === context.toLowerCase());
            const isDecided = latest?.target_url === workflow.runUrl && latest.description !== RUNNING.description;
            // A failure may replace a success of the same run, whichever came first: that is the safe side.
            if (!isDecided || latest.state === 'success' && verdict.state === 'failure') await task.perform(github);
        }
    };
}


/***/ }),

/***/ 4614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ deactivate),
/* harmony export */   bU: () => (/* binding */ isPreview),
/* harmony export */   e9: () => (/* binding */ setDeploymentStatus)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// GitHub deployments.

const PAYLOAD_KEY = 'rollout-gate';
const RECENT = 30;
/** A preview is named as one, or after its pull request's number or branch. `staging` outlives a pull request. */ function isPreview(environment, { pullRequest, branch }) {
    const words = (text)=>` ${text.toLowerCase().split(/[^a-z\d]+|(?<=[a-z])(?=\d)/).join(' ')} `;
    const has = (part)=>words(environment).includes(words(part));
    if (has('preview') || has('review')) return true;
    // A pull request from the branch `staging` to the environment `staging` is no preview.
    return !!pullRequest && has(String(pullRequest)) || !!branch && /[^a-z]/i.test(branch) && has(branch);
}
function markOf({ payload }) {
    const mark = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(payload) ? payload[PAYLOAD_KEY] : undefined;
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(mark) ? mark : undefined;
}
async function stateOf({ octokit, repository }, id) {
    const { data } = await octokit.rest.repos.listDeploymentStatuses({
        ...repository,
        deployment_id: id,
        per_page: 1
    });
    return data[0]?.state;
}
async function postStatus(github, id, { state, description, url }) {
    await github.octokit.rest.repos.createDeploymentStatus({
        ...github.repository,
        deployment_id: id,
        state,
        description,
        log_url: github.workflow.runUrl,
        environment_url: url
    });
}
/** This step's own deployment, or else the one that an earlier step left paused. */ async function find(github, { environment, release, step }) {
    const query = {
        ...github.repository,
        sha: github.workflow.sha,
        environment,
        per_page: RECENT
    };
    const { data: newestFirst } = await github.octokit.rest.repos.listDeployments(query);
    const own = newestFirst.find((found)=>markOf(found)?.step === step);
    if (own) return own.id;
    const earlier = newestFirst.find((found)=>markOf(found) && (!release || markOf(found)?.release === release));
    return earlier && await stateOf(github, earlier.id) === 'pending' ? earlier.id : undefined;
}
async function create(github, deployment) {
    const { environment, release, step, isTransient } = deployment;
    const { data } = await github.octokit.rest.repos.createDeployment({
        ...github.repository,
        ref: github.workflow.sha,
        environment,
        transient_environment: isTransient,
        payload: {
            [PAYLOAD_KEY]: {
                step,
                release
            }
        },
        // By default GitHub merges the default branch in, and wants every check green, this job's included.
        auto_merge: false,
        required_contexts: []
    });
    return 'id' in data ? data.id : undefined;
}
/** The release's deployments that are older than `before`, newest first, back to the first inactive one. */ async function* active(github, { environment, release }, before = Infinity) {
    const { data } = await github.octokit.rest.repos.listDeployments({
        ...github.repository,
        environment,
        per_page: RECENT
    });
    for (const { id } of data.filter((each)=>each.id < before && (markOf(each)?.release ?? release) === release)){
        const state = await stateOf(github, id);
        if (state === 'inactive') return;
        yield {
            id,
            state
        };
    }
}
/** Sets `deployment.id`, and calls `onFound`, before the deployment's state changes. */ function setDeploymentStatus(deployment, status, onFound) {
    return {
        name: `record the deployment to \`${deployment.environment}\``,
        permission: 'deployments: write',
        async perform (github) {
            deployment.id ??= await find(github, deployment);
            if (deployment.mayCreate) deployment.id ??= await create(github, deployment);
            if (deployment.id === undefined) return;
            onFound?.();
            await postStatus(github, deployment.id, status);
            if (status.state !== 'success') return;
            // GitHub does this itself, but not in production and not for a transient deployment.
            for await (const { id, state } of active(github, deployment, deployment.id)){
                if (state === 'success') await postStatus(github, id, {
                    state: 'inactive',
                    description: 'Replaced by a later deployment'
                });
            }
        }
    };
}
function deactivate(environment, release, description) {
    return {
        name: `mark the deployments to \`${environment}\` inactive`,
        permission: 'deployments: write',
        async perform (github) {
            const ids = [];
            for await (const { id } of active(github, {
                environment,
                release
            }))ids.unshift(id);
            // Oldest first, so that another try finds the rest.
            for (const id of ids)await postStatus(github, id, {
                state: 'inactive',
                description
            });
        }
    };
}


/***/ }),

/***/ 2798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ senderOf)
});

// EXTERNAL MODULE: ../@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(2140);
// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
;// CONCATENATED MODULE: ./src/action/github-failure.js
// Why a request to GitHub failed, and what to do about it.

const RETRY_MS = 500;
/** GitHub asks for a minute where it names no time. */ const RATE_LIMIT_MS = 60_000;
function rateLimitEndsIn(headers) {
    const isSpent = headers['x-ratelimit-remaining'] === '0';
    const named = [
        Number(headers['retry-after']) * 1000,
        isSpent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : NaN
    ].find(Number.isFinite);
    return Math.max(named ?? RATE_LIMIT_MS, RETRY_MS);
}
function failureOf(error, permission, isRestricted) {
    const { message = '', response } = error;
    if (!response || response.status >= 500) {
        const what = response ? `GitHub answered ${response.status}` : `GitHub did not answer (${message.slice(0, 200)})`;
        return {
            text: `${what}. Check GitHub's status and the runner's network or proxy, then re-run the job.`,
            retryInMs: RETRY_MS
        };
    }
    const { status, headers } = response;
    const what = `GitHub answered ${status} (${message.slice(0, 200)}).`;
    if (status === 429 || status === 403 && /rate limit/i.test(message)) {
        const retryInMs = rateLimitEndsIn(headers);
        return {
            text: `GitHub's rate limit is reached. Re-run the job in ${(0,duration/* formatDuration */.a)(retryInMs)}, or give \`github-token\` a GitHub App's token, which has a limit of its own.`,
            retryInMs
        };
    }
    if (status === 401) return {
        text: `${what} Give \`github-token\` a valid token, or remove it to use the job's.`
    };
    if (status !== 403 && status !== 404) return {
        text: `${what} Check the input that GitHub's answer names.`
    };
    if (isRestricted) {
        return {
            text: `${what} A run started by a fork or by Dependabot gets a read-only token. Push the commit to a branch of this repository, or gate in a merge queue.`
        };
    }
    return {
        text: `${what} Add \`${permission}\` to the job's \`permissions\`.`
    };
}

;// CONCATENATED MODULE: ./src/action/github.js
// Talking to GitHub in bounded time. Nothing here throws: the verdict does not depend on GitHub.



const TRY_MS = 6000;
const PERSISTENT = {
    tries: 3,
    totalMs: 10_000,
    isLast: true
};
const NO_TOKEN = {
    text: "`github-token` is empty. Check its secret, or remove it to use the job's token."
};
function senderOf(token, workflow, stop) {
    const repository = {
        owner: workflow.owner,
        repo: workflow.repo
    };
    const tryOnce = async (task, ms)=>{
        if (!token) return NO_TOKEN;
        const { createOctokit } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 7631, 23));
        const late = new Error(`no reply within ${Math.round(ms / 1000)} s`);
        try {
            await task.perform({
                octokit: createOctokit(token, (0,abort/* timeLimit */.zc)(ms, late, stop)),
                workflow,
                repository
            });
            return undefined;
        } catch (error) {
            return failureOf(error, task.permission, workflow.isRestricted);
        }
    };
    return async (task, { tries, totalMs, isLast } = PERSISTENT)=>{
        const deadline = performance.now() + totalMs;
        for(let tried = 1;; tried++){
            const failure = await tryOnce(task, Math.min(TRY_MS, deadline - performance.now()));
            if (!failure) return 'done';
            const isRefused = failure.retryInMs === undefined;
            const wait = failure.retryInMs ?? Infinity;
            if (tried >= tries || performance.now() + wait >= deadline || stop.aborted) {
                if (isRefused || isLast) core.warning(`Could not ${task.name}: ${failure.text}`);
                return isRefused ? 'refused' : 'undelivered';
            }
            await (0,abort/* sleep */.yy)(wait, stop).catch(()=>undefined);
        }
    };
}


/***/ }),

/***/ 8439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   d: () => (/* binding */ isWebAddress)
/* harmony export */ });
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8201);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9697);
// A report in the terms of commit statuses and deployments.


const MAX_DESCRIPTION = 140;
const STATES = {
    succeeded: 'success',
    paused: 'pending',
    progressing: 'pending',
    failed: 'failure',
    'timed-out': 'failure',
    superseded: 'error',
    cancelled: 'error'
};
function isWebAddress(text) {
    return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}
function statusOf(report, environmentUrl) {
    // An abort or a rollback that works leaves this commit not live, so it must not open the gate.
    const isWithdrawn = report.result === 'succeeded' && (report.command === 'abort' || report.command === 'rollback');
    return {
        state: isWithdrawn ? 'failure' : STATES[report.result],
        description: (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_report_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .P)(report), MAX_DESCRIPTION),
        url: (environmentUrl ? [
            environmentUrl
        ] : report.urls).find(isWebAddress)
    };
}


/***/ })

};
;