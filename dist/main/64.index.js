"use strict";
exports.id = 64;
exports.ids = [64];
exports.modules = {

/***/ 8064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remove: () => (/* binding */ remove)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9377);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9372);
/* harmony import */ var _apply_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1357);
/* harmony import */ var _release_disposal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8951);
/* harmony import */ var _release_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2265);
/* harmony import */ var _release_leftovers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2126);
/* harmony import */ var _release_ownership_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5447);








/** These are views of other objects, or only history. */ const NO_CONTENT = /^Event(\.|$)|\.metrics\.k8s\.io$|^PackageManifest\./;
/** Why a namespace that the release created must stay, if it must. */ async function obstacleIn({ cluster, signal }, { metadata }, ledger, deleted) {
    const { types, unavailable } = await cluster.discovery.namespaced(signal);
    const kinds = types.filter((type)=>!NO_CONTENT.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(type)));
    const lists = await Promise.allSettled(kinds.map((type)=>cluster.list(type, {
            namespace: metadata.name
        }, signal)));
    const record = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(ledger.asObject);
    const uids = new Set(deleted.map(({ object })=>object.metadata.uid));
    const holding = lists.flatMap((list)=>list.status === 'fulfilled' ? list.value : []).filter((object)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(object) !== record && (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsNamespace */ .I3)(object, uids));
    if (holding.length > 0) return `it still has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(holding.map(_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .labelOf */ .Wy))}`;
    const unread = [
        ...kinds.filter((_, index)=>lists[index]?.status === 'rejected').map(({ plural })=>plural),
        ...unavailable.filter((group)=>!group.includes('metrics.k8s.io'))
    ];
    return unread.length > 0 ? `its ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(unread)} could not be read` : undefined;
}
/** A run that was killed before it could write the record has left only the namespace for it. */ async function entriesOf(session, ledger) {
    if (ledger.exists) return [
        ...ledger.entries.values()
    ];
    const home = (await (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_5__/* .ownNamespace */ .aH)(session, ledger.release))?.live;
    return home && [
        {
            ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .refOf */ .H8)(home),
            uid: ''
        }
    ];
}
const isNamespace = ({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object) === 'Namespace';
const idsOf = (found)=>found.map(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(object));
async function remove(session) {
    const { options, journal } = session;
    journal.phase('Delete');
    // Manifests only tell where the release is.
    const items = options.manifests.length > 0 && !options.namespace ? await (0,_apply_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadItems */ .fw)(session) : [];
    const ledger = await _release_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc.open(session, options.release ?? '', items);
    const { release } = ledger;
    const entries = await entriesOf(session, ledger);
    if (!entries) {
        journal.warn(`There is no release \`${release.name}\` in namespace \`${release.namespace}\`, so nothing was deleted.`);
        return {
            result: 'succeeded'
        };
    }
    const { going, kept, forgotten } = await (0,_release_leftovers_js__WEBPACK_IMPORTED_MODULE_4__/* .findDisposal */ .$)(session, entries, release, []);
    const contents = going.filter((each)=>!isNamespace(each));
    const created = kept.filter((each)=>isNamespace(each) && (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_5__/* .isCreatedBy */ .un)(each.object, release) && !(0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .askedToKeep */ .NB)(each.object));
    await Promise.all([
        (0,_release_disposal_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteAll */ .Vw)(session, [
            ...going,
            ...created
        ], true),
        ledger.exists && ledger.checkRights(session),
        kept.length === 0 && ledger.discard(session, true)
    ]);
    await (0,_release_disposal_js__WEBPACK_IMPORTED_MODULE_2__/* .dispose */ .AS)(session, contents, 'gone');
    if (ledger.exists) await ledger.forget(session, [
        ...forgotten,
        ...idsOf(contents)
    ]);
    const namespaces = going.filter(isNamespace);
    for (const each of created){
        const reason = await obstacleIn(session, each.object, ledger, contents);
        if (reason) Object.assign(each, {
            reason,
            until: 'unused'
        });
        else namespaces.push(each);
    }
    const staying = kept.filter((each)=>!namespaces.includes(each));
    await (0,_release_disposal_js__WEBPACK_IMPORTED_MODULE_2__/* .dispose */ .AS)(session, namespaces, 'gone');
    if (ledger.exists && !namespaces.some(({ object })=>object.metadata.name === release.namespace)) await (staying.length > 0 ? ledger.forget(session, idsOf(namespaces)) : ledger.discard(session));
    return {
        result: 'succeeded',
        objects: (0,_release_disposal_js__WEBPACK_IMPORTED_MODULE_2__/* .disposalRows */ .Lm)(session, {
            going: [
                ...contents,
                ...namespaces
            ],
            kept: staying
        }, 'gone')
    };
}


/***/ })

};
;