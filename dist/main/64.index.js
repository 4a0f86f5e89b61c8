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
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9372);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8451);
/* harmony import */ var _execute_delete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(113);
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(939);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1761);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4393);
/* harmony import */ var _release_inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4546);
/* harmony import */ var _release_open_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7672);
/* harmony import */ var _release_ownership_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5447);
/* harmony import */ var _release_removal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6562);
/* harmony import */ var _strategy_find_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1165);
/* harmony import */ var _strategy_remove_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7870);















/** The recorded objects. A deploy that was killed before it wrote the record has left only the namespace. */ async function entriesOf(session, inventory) {
    if (inventory.createdAt) return [
        ...inventory.record.entries.values()
    ];
    const home = await (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_8__/* .ownNamespace */ .aH)(session, inventory.release);
    return home && (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .isPreviewed */ .o_)(home) ? [
        {
            ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .refOf */ .H8)(home.object),
            uid: ''
        }
    ] : undefined;
}
async function checkRights(session, inventory, removal) {
    await Promise.all([
        (0,_execute_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteAll */ .Vw)(session, (0,_execute_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deletedAlone */ .XD)(removal), true),
        inventory.createdAt && inventory.checkRights(session),
        removal.kept.length === 0 && inventory.discard(session, true)
    ]);
}
/** The record stays while it lists anything. The next deploy is then a first install again. */ function closeRecord(session, inventory) {
    if (inventory.record.entries.size === 0) return inventory.discard(session);
    return inventory.update(session, (record)=>record.installing = true);
}
function noRelease({ options, cluster }, name, homes, hasManifests) {
    const source = options.namespace ? 'the `namespace` input' : hasManifests ? 'the manifests' : 'the context';
    const places = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_14__/* .listSome */ .XT)(homes.map((home)=>`\`${home}\``));
    return `There is no release \`${name}\` in namespace ${places}, so nothing was deleted. Its record would be the ConfigMap \`${(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordName */ .xD)(name)}\` there, in context \`${cluster.context}\`. The namespace comes from ${source}.`;
}
/** Why the release's own namespace stays. Only a user who asked for it to go is warned. */ async function explainNamespace(session, release, { going, kept }) {
    const { options, journal } = session;
    const ref = {
        groupKind: 'Namespace',
        name: release.namespace
    };
    if ((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .idsOf */ .UX)(going).includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(ref))) return;
    const keeping = kept.find(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(object) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(ref));
    const live = keeping?.object ?? await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchIfAllowed */ .C6)(session, ref);
    // An account that may not read namespaces has created none.
    if (!live && !options.deleteNamespace) return;
    const isOwn = live && (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_8__/* .isCreatedBy */ .un)(live, release);
    const reason = !live ? 'it may not be read, so it is not known who created it' : isOwn || (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .askedToKeep */ .NB)(live) ? keeping?.reason ?? 'another release or tool has deployed it too' : 'this release did not create it';
    const text = `Namespace \`${ref.name}\` is kept, because ${reason}.`;
    if (options.deleteNamespace) journal.warn(text);
    else if (!keeping) journal.note(text);
    else if (isOwn && !(0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .askedToKeep */ .NB)(live)) journal.note(`To delete namespace \`${ref.name}\` with all that is in it, set \`delete-namespace: true\`.`);
}
async function remove(session) {
    const { options, journal } = session;
    journal.phase('Delete');
    // Manifests only tell where the release is.
    const items = options.manifests.length > 0 && !options.namespace ? (await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadItems */ .fw)(session)).items : [];
    const inventory = await (0,_release_open_js__WEBPACK_IMPORTED_MODULE_7__/* .openInventory */ .V)(session, options.release ?? '', items);
    const candidates = await entriesOf(session, inventory);
    if (!candidates) {
        journal.warn(noRelease(session, inventory.release.name, (0,_release_open_js__WEBPACK_IMPORTED_MODULE_7__/* .homesOf */ .Y)(session, items), items.length > 0));
        return {
            result: 'succeeded'
        };
    }
    const scope = {
        candidates,
        staying: [],
        withNamespaces: options.deleteNamespace ? 'whole' : 'empty'
    };
    const [foreseen, trials] = await Promise.all([
        (0,_release_removal_js__WEBPACK_IMPORTED_MODULE_9__/* .findRemoval */ .W)(session, scope, inventory),
        (0,_strategy_find_js__WEBPACK_IMPORTED_MODULE_10__/* .findTrials */ .PY)(session, candidates)
    ]);
    const steps = [
        {
            type: 'check',
            run: ()=>checkRights(session, inventory, foreseen)
        },
        {
            type: 'check',
            run: ()=>(0,_strategy_remove_js__WEBPACK_IMPORTED_MODULE_11__.removeTrialsIfAllowed)(session, trials)
        },
        {
            type: 'delete',
            scope,
            foreseen,
            until: 'gone'
        },
        {
            type: 'check',
            run: ()=>closeRecord(session, inventory)
        },
        {
            type: 'check',
            run: (_, { removals: [removal = foreseen] })=>explainNamespace(session, inventory.release, removal)
        }
    ];
    return (await (0,_execute_executor_js__WEBPACK_IMPORTED_MODULE_3__/* .execute */ .g)(session, {
        steps,
        items: [],
        inventory
    })).outcome;
}


/***/ })

};
;