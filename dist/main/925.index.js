"use strict";
exports.id = 925;
exports.ids = [925];
exports.modules = {

/***/ 1925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  announceStart: () => (/* binding */ announceStart)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ../@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(2253);
// EXTERNAL MODULE: ./src/model/digest.js
var digest = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/report/page.js + 6 modules
var page = __webpack_require__(5196);
;// CONCATENATED MODULE: ./src/report/comment.js

/** GitHub takes 65,536 characters, and a character is at least a byte. */ const MOST_BYTES = 60_000;
/** A comment is mailed out and the runner does not mask it, so it holds nothing that a pod may have printed. */ function renderComment(report, detail) {
    return (0,page/* renderPage */.C)(report, {
        evidence: false,
        values: detail === 'values'
    }, MOST_BYTES);
}

;// CONCATENATED MODULE: ./src/action/comment.js
// One comment per pull request and target, known by a hidden first line.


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
    const target = {
        subject: (0,digest/* digest */.b)(subject, DIGEST_LENGTH),
        cluster: report.target ? (0,digest/* digest */.b)(JSON.stringify(report.target), DIGEST_LENGTH) : UNKNOWN
    };
    const text = renderComment(report, detail);
    return {
        name: 'comment on the pull request',
        permission: 'pull-requests',
        async perform (github) {
            const { octokit, repository, workflow } = github;
            const { issues } = octokit.rest;
            const footer = `<sub>For ${workflow.sha}, from [this run](${workflow.runUrl}).</sub>`;
            const body = `<!-- rollout-gate ${target.subject} ${target.cluster} -->\n${text.trimEnd()}\n\n${footer}\n`;
            const existing = choose(await listPosted(github, pullRequest, target.subject), target);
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
            const posted = await listPosted(github, pullRequest, target.subject);
            const older = posted.find(({ id, cluster })=>cluster === target.cluster && id < created.id);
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
var github = __webpack_require__(148);
// EXTERNAL MODULE: ./src/report/plain.js
var plain = __webpack_require__(9697);
// EXTERNAL MODULE: ./src/report/wording.js
var wording = __webpack_require__(7381);
;// CONCATENATED MODULE: ./src/report/headline.js


/** One plain line: the verdict and its first cause. */ function headline(report) {
    const [cause] = report.causes;
    const line = (0,plain/* oneLine */.TN)(cause ? `${(0,wording/* verdictOf */.Vj)(report)}: ${(0,wording/* statementOf */.T8)(cause)}` : (0,wording/* verdictOf */.Vj)(report), 1000);
    // GitHub refuses a status with characters beyond the basic plane.
    return (0,plain/* defuse */.VP)(line.replaceAll('`', '').replace(/[\u{10000}-\u{10FFFF}]/gu, '?'));
}

;// CONCATENATED MODULE: ./src/action/outcome.js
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
function outcomeOf(report, environmentUrl) {
    // An abort or a rollback that works leaves this commit not live, so it must not open the gate.
    const isWithdrawn = report.result === 'succeeded' && (report.command === 'abort' || report.command === 'rollback');
    return {
        state: isWithdrawn ? 'failure' : STATES[report.result],
        description: (0,plain/* clip */.$Q)(headline(report), MAX_DESCRIPTION),
        url: (environmentUrl ? [
            environmentUrl
        ] : report.urls).find(isWebAddress)
    };
}

// EXTERNAL MODULE: ./src/action/owed.js
var action_owed = __webpack_require__(9550);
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
/** The verdict waits for the start, so that it is never overtaken by it, and makes up for one that was lost. */ const BRIEF = {
    tries: 1,
    totalMs: 4000,
    isLast: false
};
function deploymentOf({ command, environment, environmentUrl, release }) {
    if (!environment) return undefined;
    const mayCreate = DEPLOYING.includes(command);
    if (!mayCreate && !WITHDRAWING.includes(command)) return undefined;
    if (environmentUrl && !isWebAddress(environmentUrl)) {
        core.warning('`environment-url` is left out, as it is no web address. Write it like `https://shop.example.com`.');
    }
    return {
        environment,
        release,
        step: (0,external_node_crypto_.randomUUID)(),
        mayCreate
    };
}
async function comment(send, requests, { pullRequest }, report) {
    if (!requests.comment) return;
    if (pullRequest === undefined) core.info('No comment is posted, as this run is not for a pull request.');
    else await send(postComment(pullRequest, requests.subject, report, requests.comment));
}
function announceStart(requests, workflow, stop) {
    const { environment, release } = requests;
    const send = (0,github/* senderOf */.V)(requests.token, workflow, stop);
    const owed = {
        commitStatus: requests.commitStatus,
        deployment: deploymentOf(requests)
    };
    const save = ()=>(0,action_owed/* saveOwed */.X)(owed);
    const dropOn = (part, ...answers)=>(answer)=>{
            if (!answers.includes(answer)) return;
            owed[part] = undefined;
            save();
        };
    save();
    const started = Promise.all([
        owed.commitStatus && send((0,commit_status/* setStatus */.Lx)(owed.commitStatus, commit_status/* RUNNING */.W2), BRIEF).then(dropOn('commitStatus', 'refused')),
        owed.deployment && send((0,action_deployment/* setDeploymentStatus */.e)(owed.deployment, {
            ...commit_status/* RUNNING */.W2,
            state: 'in_progress'
        }, save), BRIEF).then(dropOn('deployment', 'refused'))
    ]);
    // It is awaited only at the end, and must not count as unhandled until then.
    started.catch(()=>undefined);
    return {
        async finish (report) {
            const outcome = owed.outcome = outcomeOf(report, requests.environmentUrl);
            save();
            await started;
            const { commitStatus, deployment } = owed;
            const isDeleted = report.command === 'delete' && report.passed;
            await Promise.all([
                commitStatus && send((0,commit_status/* setStatus */.Lx)(commitStatus, outcome)).then(dropOn('commitStatus', 'done', 'refused')),
                deployment && send((0,action_deployment/* setDeploymentStatus */.e)(deployment, outcome, save)).then(dropOn('deployment', 'done', 'refused')),
                environment && isDeleted && send((0,action_deployment/* deactivate */.L)(environment, release, outcome.description)),
                comment(send, requests, workflow, report)
            ]);
        }
    };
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
        permission: 'statuses',
        async perform ({ octokit, repository, workflow: { sha, runUrl } }) {
            await octokit.rest.repos.createCommitStatus({
                ...repository,
                sha,
                context,
                state,
                description,
                target_url: runUrl
            });
        }
    };
}
/** For the post step: a later step of the run may have given this status a newer verdict, which must stand. */ function setStatusUnlessDecided(context, outcome) {
    const task = setStatus(context, outcome);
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
            if (!isDecided || latest.state === 'success' && outcome.state === 'failure') await task.perform(github);
        }
    };
}


/***/ }),

/***/ 4614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ deactivate),
/* harmony export */   e: () => (/* binding */ setDeploymentStatus)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// GitHub deployments.

const PAYLOAD_KEY = 'rollout-gate';
const RECENT = 30;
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
async function create(github, { environment, release, step }) {
    const { data } = await github.octokit.rest.repos.createDeployment({
        ...github.repository,
        ref: github.workflow.sha,
        environment,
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
/** Sets `deployment.id`, and calls `onFound`, before the deployment's state changes. */ function setDeploymentStatus(deployment, status, onFound) {
    return {
        name: `record the deployment to \`${deployment.environment}\``,
        permission: 'deployments',
        async perform (github) {
            deployment.id ??= await find(github, deployment);
            if (deployment.mayCreate) deployment.id ??= await create(github, deployment);
            if (deployment.id === undefined) return;
            onFound?.();
            await postStatus(github, deployment.id, status);
        }
    };
}
/** Goes back to the first inactive deployment: a success deactivates those before it, but a failure does not. */ function deactivate(environment, release, description) {
    return {
        name: `mark the deployments to \`${environment}\` inactive`,
        permission: 'deployments',
        async perform (github) {
            const query = {
                ...github.repository,
                environment,
                per_page: RECENT
            };
            const { data: newestFirst } = await github.octokit.rest.repos.listDeployments(query);
            const active = [];
            for (const found of newestFirst.filter((each)=>(markOf(each)?.release ?? release) === release)){
                if (await stateOf(github, found.id) === 'inactive') break;
                active.unshift(found.id);
            }
            // Oldest first, so that another try finds the rest.
            for (const id of active)await postStatus(github, id, {
                state: 'inactive',
                description
            });
        }
    };
}


/***/ }),

/***/ 148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ senderOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ../@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(2253);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
;// CONCATENATED MODULE: ./src/action/trouble.js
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
function troubleOf(error, permission, isRestricted) {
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
        text: `${what} Add \`${permission}: write\` to the job's \`permissions\`.`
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
        const limit = new AbortController();
        const timer = setTimeout(()=>limit.abort(new Error(`nothing came in ${Math.round(ms / 1000)} s`)), ms);
        try {
            const octokit = createOctokit(token, AbortSignal.any(stop ? [
                limit.signal,
                stop
            ] : [
                limit.signal
            ]));
            await task.perform({
                octokit,
                workflow,
                repository
            });
            return undefined;
        } catch (error) {
            return troubleOf(error, task.permission, workflow.isRestricted);
        } finally{
            clearTimeout(timer);
        }
    };
    return async (task, { tries, totalMs, isLast } = PERSISTENT)=>{
        const deadline = performance.now() + totalMs;
        for(let tried = 1;; tried++){
            const trouble = await tryOnce(task, Math.min(TRY_MS, deadline - performance.now()));
            if (!trouble) return 'done';
            const isRefused = trouble.retryInMs === undefined;
            const wait = trouble.retryInMs ?? Infinity;
            if (tried >= tries || performance.now() + wait >= deadline || stop?.aborted) {
                if (isRefused || isLast) core.warning(`Could not ${task.name}: ${trouble.text}`);
                return isRefused ? 'refused' : 'undelivered';
            }
            await (0,promises_.setTimeout)(wait, undefined, {
                signal: stop
            }).catch(()=>undefined);
        }
    };
}


/***/ })

};
;