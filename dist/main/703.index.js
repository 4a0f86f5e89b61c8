"use strict";
exports.id = 703;
exports.ids = [703];
exports.modules = {

/***/ 5703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replaceNamespace: () => (/* binding */ replaceNamespace)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4393);
// The `replace-namespace` input: moves the objects of one namespace to another, as a preview needs.




const NAME_LABEL = 'kubernetes.io/metadata.name';
/** A user that is one account, or the group of a namespace's accounts. */ const ACCOUNTS = /^(system:serviceaccounts?:)([^:]+)/;
function subjectsOf(object) {
    return object && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j ? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(object.subjects) : [];
}
function namespaceOf({ namespace, name }) {
    return namespace ?? ACCOUNTS.exec(String(name))?.[2];
}
/** Edits the object in place. */ function moveObject(object, from, to) {
    const { metadata } = object;
    if (metadata.namespace === from) metadata.namespace = to;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKindOf */ .zo)(object) === 'Namespace' && metadata.name === from) {
        metadata.name = to;
        delete metadata.labels?.[NAME_LABEL];
    }
    for (const subject of subjectsOf(object).filter((each)=>namespaceOf(each) === from)){
        if (subject.namespace) subject.namespace = to;
        else subject.name = subject.name?.replace(ACCOUNTS, (_, prefix)=>prefix + to);
    }
}
/** The first field that still names the namespace, or a Service in it. */ function mentionOf(value, namespace, path = []) {
    if (typeof value === 'string') {
        const isNamed = value === namespace && (path.at(-1) === 'namespace' || path.at(-1) === NAME_LABEL);
        return isNamed || value.includes(`.${namespace}.svc`) ? path : undefined;
    }
    for (const [key, item] of (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(value)){
        const found = mentionOf(item, namespace, [
            ...path,
            key
        ]);
        if (found) return found;
    }
    return undefined;
}
/** Renames a binding outside the namespace that the original or another preview uses, or they would lose their rights. */ async function avoidSharedBinding(session, object, to) {
    const isClusterWide = object.kind === 'ClusterRoleBinding';
    if (!isClusterWide && (object.metadata.namespace ?? to) === to) return;
    const ref = {
        ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .refOf */ .H8)(object),
        ...isClusterWide && {
            namespace: undefined
        }
    };
    const wanted = new Set([
        undefined,
        ...subjectsOf(object).map(namespaceOf)
    ]);
    const others = subjectsOf(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchIfAllowed */ .C6)(session, ref)).filter((subject)=>!wanted.has(namespaceOf(subject)));
    if (others.length === 0) return;
    object.metadata.name = `${ref.name}-${to}`;
    session.journal.note(`It has this name because \`${ref.name}\` binds the accounts of another namespace.`, object);
}
/** Edits the objects in place. */ async function replaceNamespace(session, manifests, from) {
    const to = session.namespace;
    if (from === to) return;
    const move = async ({ object, locate })=>{
        const isRebound = subjectsOf(object).some((subject)=>namespaceOf(subject) === from);
        moveObject(object, from, to);
        if (isRebound) await avoidSharedBinding(session, object, to);
        const path = mentionOf(object, from);
        if (!path) return;
        const text = `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)}\` still refers to namespace \`${from}\`. If it should follow, write it with a variable.`;
        session.journal.warn(text, object, locate(path));
    };
    await Promise.all(manifests.map(move));
}


/***/ })

};
;