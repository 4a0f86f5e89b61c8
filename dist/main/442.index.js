"use strict";
exports.id = 442;
exports.ids = [442];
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


/***/ }),

/***/ 5442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settle: () => (/* binding */ settle)
/* harmony export */ });
/* harmony import */ var _commit_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(251);
/* harmony import */ var _deployment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4614);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(148);
// The post step's work: to close what the main step left open.



const KILLED = {
    state: 'error',
    description: 'The step was stopped before it had a verdict'
};
async function settle(owed, token, workflow) {
    const { commitStatus, deployment, outcome = KILLED } = owed;
    const send = (0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .senderOf */ .V)(token, workflow);
    await Promise.all([
        commitStatus && send((0,_commit_status_js__WEBPACK_IMPORTED_MODULE_0__/* .setStatusUnlessDecided */ .JU)(commitStatus, outcome)),
        deployment && send((0,_deployment_js__WEBPACK_IMPORTED_MODULE_2__/* .setDeploymentStatus */ .e)(deployment, outcome))
    ]);
}


/***/ })

};
;