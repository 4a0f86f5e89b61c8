"use strict";
exports.id = 679;
exports.ids = [679];
exports.modules = {

/***/ 1679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   history: () => (/* binding */ history),
/* harmony export */   rollBackRelease: () => (/* binding */ rollBackRelease)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(9377);
/* harmony import */ var _plan_history_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1468);
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7171);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(5857);
/* harmony import */ var _plan_restarts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3950);
/* harmony import */ var _load_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2123);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1761);
/* harmony import */ var _prepare_preview_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5196);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4393);
/* harmony import */ var _release_inventory_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4546);
/* harmony import */ var _release_open_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7672);
/* harmony import */ var _release_snapshots_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4899);
/* harmony import */ var _release_undo_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9538);
/* harmony import */ var _deploy_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4984);
// `history`, and `rollback` of a whole release.


















async function openRelease(session) {
    const { manifests, namespace, release = '' } = session.options;
    // Manifests only tell where the release is.
    return (0,_release_open_js__WEBPACK_IMPORTED_MODULE_10__/* .openInventory */ .V)(session, release, manifests.length > 0 && !namespace ? (await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_6__/* .loadItems */ .fw)(session)).items : []);
}
function noRelease({ release: { name, namespace } }) {
    const title = `There is no release \`${name}\` in namespace \`${namespace}\`.`;
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'nothing-matched',
        title,
        remedy: 'Give the `release` and `namespace` of its deploy step.'
    });
}
async function history(session) {
    const inventory = await openRelease(session);
    if (!inventory.createdAt) throw noRelease(inventory);
    const deploys = inventory.record.history.toReversed().map(({ slot, digest, ...deploy })=>deploy);
    if (deploys.length === 0) session.journal.note('No deploy is recorded yet. The next one that changes anything will be.');
    return {
        result: 'succeeded',
        history: deploys
    };
}
function chooseDeploy({ history }, revision) {
    const chosen = revision === undefined ? (0,_plan_history_js__WEBPACK_IMPORTED_MODULE_14__/* .deployBefore */ .xE)(history) : history.find(({ number })=>String(number) === revision);
    const skipped = chosen && revision === undefined ? (0,_plan_history_js__WEBPACK_IMPORTED_MODULE_14__/* .pausedAfter */ .FF)(history, chosen) : [];
    if (skipped.length > 0) {
        throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
            code: 'operation-refused',
            title: `It is not known whether deploy ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_15__/* .listSome */ .XT)(skipped.map(({ number })=>String(number)))} was promoted or aborted after its pause.`,
            remedy: 'Give the `revision` to go back to. See `command: history`.'
        });
    }
    const usable = history.filter(({ result })=>result === 'succeeded' || result === 'paused');
    if (chosen && usable.includes(chosen)) return chosen;
    const good = usable.map(({ number })=>String(number));
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'operation-refused',
        title: revision === undefined ? 'The release has no earlier good deploy to go back to.' : `The release has no good deploy \`${revision}\`.`,
        remedy: `\`revision\` may be: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_15__/* .listSome */ .XT)(good, 10) || 'none'}. See \`command: history\`, or deploy the version that you want.`
    });
}
async function warnOfLeft(session, { left, number }) {
    await Promise.all(left.map(async ({ version, ...ref })=>{
        const type = await session.cluster.discovery.preferred(ref.groupKind, session.signal);
        const live = type && await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)((0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .readLive */ .p9)(session, type, ref));
        if (live instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD || live && (0,_release_snapshots_js__WEBPACK_IMPORTED_MODULE_11__/* .versionOf */ .E4)(live) === version) return;
        session.journal.warn(`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_16__/* .displayName */ .QC)(ref)} has ${live ? 'changed' : 'been deleted'} since deploy ${number}, and a rollback leaves it so.`);
    }));
}
async function itemsOfSnapshot(session, { objects }) {
    const items = await (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .allOrFault */ .B5)(objects, async (object)=>{
        const type = await session.cluster.discovery.resolve(object.apiVersion, object.kind, session.signal);
        if (type) return (0,_load_items_js__WEBPACK_IMPORTED_MODULE_5__/* .toItem */ .jC)({
            object,
            locate: ()=>undefined
        }, type);
        const title = `The cluster no longer has \`${object.kind}\` in \`${object.apiVersion}\`.`;
        throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
            code: 'unknown-kind',
            title,
            remedy: 'Deploy the version that you want.',
            ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(object)
        });
    });
    session.journal.meet(objects);
    return (0,_load_items_js__WEBPACK_IMPORTED_MODULE_5__/* .withTemplatesUnjudged */ .ou)(items);
}
function withDataOf({ spec, data, binaryData }, manifest) {
    return {
        ...manifest,
        ...{
            spec,
            data,
            binaryData
        }
    };
}
/** Config that a running Job reads keeps its live data, and each such object is a cause for which the rollback is red. */ async function sparingRunningJobs(session, all) {
    const readerOf = await (0,_release_undo_js__WEBPACK_IMPORTED_MODULE_12__/* .runningReaders */ .Ki)(session, (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_17__/* .objectsOf */ .iZ)(all), []);
    const inUse = await (0,_prepare_preview_js__WEBPACK_IMPORTED_MODULE_7__/* .previewAll */ .qb)(session, all.filter(({ object })=>readerOf(object)));
    const changing = new Map(inUse.flatMap((item)=>item.live && (0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_4__/* .changesData */ .Qo)(item) ? [
            [
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_16__/* .idOf */ .TH)(item.object),
                item.live
            ]
        ] : []));
    return {
        items: all.map((item)=>{
            const live = changing.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_16__/* .idOf */ .TH)(item.object));
            return live ? {
                ...item,
                object: withDataOf(live, item.object)
            } : item;
        }),
        unrestored: [
            ...changing.values()
        ].map((live)=>({
                code: 'operation-refused',
                title: `It was not rolled back, because ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_16__/* .displayName */ .QC)(readerOf(live) ?? live)} still runs and reads it.`,
                remedy: 'Run the rollback again once that Job has ended, or delete the Job first.',
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(live)
            }))
    };
}
/** Undefined where the release has no earlier deploy that may be read, and `manifests` name the workloads to step back instead. */ async function rollBackRelease(run) {
    const inventory = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(openRelease(run));
    // A single deploy may follow others that were made before any were recorded.
    const hasHistory = !(inventory instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD) && inventory.record.history.length > 1;
    if (!hasHistory && run.options.manifests.length > 0) return undefined;
    if (inventory instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD) throw inventory;
    const { release, record } = inventory;
    if (!inventory.createdAt) throw noRelease(inventory);
    const deploy = chooseDeploy(record, run.options.revision);
    run.journal.phase(`Go back to deploy ${deploy.number}`);
    const snapshot = await (0,_release_snapshots_js__WEBPACK_IMPORTED_MODULE_11__/* .readSnapshot */ .RA)(run, release, deploy);
    if (!snapshot) {
        const title = `What deploy ${deploy.number} applied was not kept.`;
        throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
            code: 'release-record',
            title,
            remedy: 'Give another `revision`, or deploy that commit again.'
        });
    }
    const options = {
        ...run.options,
        namespace: release.namespace,
        revision: undefined,
        prune: true
    };
    const session = {
        ...run,
        options,
        host: {
            ...run.host,
            origin: {
                ...run.host.origin,
                commit: deploy.commit
            }
        }
    };
    const [saved] = await Promise.all([
        itemsOfSnapshot(session, snapshot),
        warnOfLeft(session, snapshot)
    ]);
    const { items, unrestored } = await sparingRunningJobs(session, saved);
    (0,_plan_images_js__WEBPACK_IMPORTED_MODULE_3__/* .assertImages */ .de)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_17__/* .objectsOf */ .iZ)(items), options.images);
    const others = new Set(snapshot.others);
    const spares = (entry)=>(0,_release_snapshots_js__WEBPACK_IMPORTED_MODULE_11__/* .isLeftByRollback */ .vN)(entry) || entry.groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .JOB */ .cJ || others.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_16__/* .idOf */ .TH)(entry));
    return (0,_deploy_js__WEBPACK_IMPORTED_MODULE_13__/* .deployLoaded */ .ZF)(session, {
        items,
        blankFiles: []
    }, {
        number: deploy.number,
        spares,
        unrestored
    });
}


/***/ })

};
;