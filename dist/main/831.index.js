"use strict";
exports.id = 831;
exports.ids = [831];
exports.modules = {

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

/***/ 2831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2140);
/* harmony import */ var _commit_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(251);
/* harmony import */ var _deployment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4614);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2798);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(928);
/* harmony import */ var _lifetime_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(910);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(591);
/* harmony import */ var _main_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2176);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8618);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8439);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5692);
// The action's post step. The runner starts it at the end of the job, even after a cancel or a kill.











const KILLED = {
    state: 'error',
    description: 'The step was stopped before it had a verdict'
};
async function runPost() {
    const report = await (0,_main_process_js__WEBPACK_IMPORTED_MODULE_6__/* .stopMainStep */ .KV)().catch((error)=>void _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning(`Could not stop the run: ${String(error)}`));
    if (report) {
        (0,_results_js__WEBPACK_IMPORTED_MODULE_7__/* .writeResults */ .K)(report);
        new _log_js__WEBPACK_IMPORTED_MODULE_5__/* .StepLog */ .J().end(report);
    }
    const { token, environmentUrl } = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .githubInputsOf */ ._)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .takeInputs */ .L)(process.env));
    const { sha = '', commitStatus, deployment, ...unsent } = JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getState('unsent') || '{}');
    const verdict = unsent.verdict ?? (report ? (0,_status_js__WEBPACK_IMPORTED_MODULE_8__/* .statusOf */ .c)(report, environmentUrl) : KILLED);
    const send = (0,_github_js__WEBPACK_IMPORTED_MODULE_2__/* .senderOf */ .V)(token, {
        ...(0,_workflow_js__WEBPACK_IMPORTED_MODULE_9__/* .workflowOf */ .B)(process.env),
        sha
    }, new AbortController().signal);
    await Promise.all([
        commitStatus && send((0,_commit_status_js__WEBPACK_IMPORTED_MODULE_1__/* .setStatusUnlessDecided */ .JU)(commitStatus, verdict)),
        deployment && send((0,_deployment_js__WEBPACK_IMPORTED_MODULE_10__/* .setDeploymentStatus */ .e9)(deployment, verdict))
    ]).catch(_log_js__WEBPACK_IMPORTED_MODULE_5__/* .warnOfGitHub */ .b);
    await (0,_lifetime_js__WEBPACK_IMPORTED_MODULE_4__/* .flushAndExit */ .S)(0);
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