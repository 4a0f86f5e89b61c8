"use strict";
exports.id = 218;
exports.ids = [218];
exports.modules = {

/***/ 1218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  traceTo: () => (/* binding */ traceTo)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/image.js
var model_image = __webpack_require__(4401);
// EXTERNAL MODULE: ./src/manifests/files.js
var files = __webpack_require__(9032);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/manifests/document.js
var manifests_document = __webpack_require__(9262);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/objects.js
var objects = __webpack_require__(6079);
// EXTERNAL MODULE: ./src/manifests/split.js
var split = __webpack_require__(7915);
// EXTERNAL MODULE: ./src/manifests/text.js
var manifests_text = __webpack_require__(2240);
;// CONCATENATED MODULE: ./src/manifests/overlays.js
// Follows a kustomization's own files, to learn where each object that it builds was written and edited.









const GENERATORS = {
    configMapGenerator: 'ConfigMap',
    secretGenerator: 'Secret'
};
function textAt(value, ...field) {
    const text = (0,model_field/* valueAt */.fK)(value, field);
    return typeof text === 'string' ? text : '';
}
function itemsAt({ value, locate }, ...field) {
    const list = (0,model_field/* valueAt */.fK)(value, field);
    if (!Array.isArray(list)) return [];
    return list.map((item, index)=>({
            value: item,
            locate: (rest)=>locate([
                    ...field,
                    index,
                    ...rest
                ])
        }));
}
function documentsOf(text) {
    try {
        const budget = new limits/* Budget */.__();
        return [
            ...(0,split/* splitDocuments */.Z)(text)
        ].flatMap((document)=>[
                ...(0,objects/* unpack */.l)((0,manifests_document/* parseDocument */.T)(document, budget))
            ]);
    } catch (error) {
        // Kustomize has read it, so only its lines are lost.
        if (error instanceof fault/* Fault */.vC) return [];
        throw error;
    }
}
/** A target's name is a regular expression, of which we follow `.*`; we follow no selector. */ function isTarget({ kind, names }, target) {
    const [wantedKind, name] = [
        textAt(target, 'kind'),
        textAt(target, 'name') || '.*'
    ];
    const [start = '', end] = name.split('.*');
    const fits = (had)=>end === undefined ? had === name : had.startsWith(start) && had.endsWith(end);
    return (!wantedKind || wantedKind === kind) && names.some(fits);
}
function addEdits(origins, target, edits) {
    for (const origin of origins)if (isTarget(origin, target)) origin.edits.unshift(...edits.toReversed());
}
function addPatch(origins, patch, target) {
    const operations = itemsAt(patch).map((operation)=>({
            ...operation,
            type: 'operation'
        }));
    const own = {
        kind: textAt(patch.value, 'kind'),
        name: textAt(patch.value, 'metadata', 'name')
    };
    addEdits(origins, target ?? own, (0,model_field/* isRecord */.u4)(patch.value) ? [
        {
            ...patch,
            type: 'merge'
        }
    ] : operations);
}
function originOf(base, kind, metadata) {
    return {
        kind,
        names: [
            textAt(metadata, 'name')
        ],
        namespace: (0,model_field/* valueAt */.fK)(metadata, [
            'namespace'
        ]),
        base,
        edits: []
    };
}
/** Remote bases are left out. A component edits the `origins` of the kustomization that uses it. */ function originsOf(file, workspace, origins = []) {
    const resolve = (name)=>external_node_path_default().resolve(external_node_path_default().dirname(file), String(name));
    const read = (name)=>(0,files/* statOf */._N)(resolve(name))?.isFile() ? documentsOf((0,manifests_text/* readText */.y)(resolve(name), workspace, new limits/* Budget */.__())) : [];
    const [root] = read(file);
    if (!root) return origins;
    const entries = (...fields)=>fields.flatMap((field)=>itemsAt(root, field));
    for (const { value } of entries('resources', 'bases')){
        const inner = (0,files/* kustomizationIn */.dq)(resolve(value));
        if (inner) origins.push(...originsOf(inner, workspace));
        for (const base of read(value)){
            origins.push(originOf(base, (0,model_field/* valueAt */.fK)(base.value, [
                'kind'
            ]), (0,model_field/* valueAt */.fK)(base.value, [
                'metadata'
            ])));
        }
    }
    for (const [field, kind] of Object.entries(GENERATORS)){
        for (const entry of entries(field))origins.push(originOf(entry, kind, entry.value));
    }
    for (const { value } of entries('components')){
        const inner = (0,files/* kustomizationIn */.dq)(resolve(value));
        if (inner) originsOf(inner, workspace, origins);
    }
    for (const { value, locate } of entries('patchesStrategicMerge', 'patches', 'patchesJson6902')){
        const source = typeof value === 'string' ? value : textAt(value, 'path') || textAt(value, 'patch');
        const { file: shown, line = 1 } = locate([
            'patch'
        ]);
        const patches = source.includes('\n') ? documentsOf({
            file: shown,
            line: line + 1,
            text: source
        }) : read(source);
        for (const patch of patches)addPatch(origins, patch, (0,model_field/* valueAt */.fK)(value, [
            'target'
        ]));
    }
    for (const entry of entries('replicas'))addEdits(origins, entry.value, [
        {
            ...entry,
            type: 'replicas'
        }
    ]);
    for (const entry of entries('images'))addEdits(origins, {}, [
        {
            ...entry,
            type: 'image'
        }
    ]);
    if (textAt(root.value, 'namespace')) addEdits(origins, {}, [
        {
            ...root,
            type: 'namespace'
        }
    ]);
    for (const origin of origins){
        origin.names.unshift(textAt(root.value, 'namePrefix') + origin.names[0] + textAt(root.value, 'nameSuffix'));
        origin.namespace = textAt(root.value, 'namespace') || origin.namespace;
    }
    return origins;
}

;// CONCATENATED MODULE: ./src/manifests/origin.js
// The line to edit for a field of an object that Kustomize built.







function fieldOf(object, path) {
    const field = {
        named: [],
        indexed: [],
        value: object
    };
    for (const step of path){
        const key = (0,model_field/* resolveStep */.pE)(field.value, step) ?? step;
        field.value = (0,model_field/* valueAt */.fK)(field.value, [
            key
        ]);
        const name = typeof key === 'number' ? (0,model_field/* valueAt */.fK)(field.value, [
            'name'
        ]) : undefined;
        field.named.push(name === undefined ? step : {
            name
        });
        field.indexed.push(key);
    }
    return field;
}
/** The place in the edit that sets the field, if it does. */ function placeIn({ type, value }, field) {
    if (!(0,model_field/* isRecord */.u4)(value) || field.value === undefined) return undefined;
    if (type === 'replicas') return (0,external_node_util_.isDeepStrictEqual)(field.indexed, [
        'spec',
        'replicas'
    ]) ? [
        'count'
    ] : undefined;
    if (type === 'namespace') return (0,external_node_util_.isDeepStrictEqual)(field.indexed, [
        'metadata',
        'namespace'
    ]) ? [
        'namespace'
    ] : undefined;
    if (type === 'merge') {
        const written = (0,model_field/* valueAt */.fK)(value, field.named);
        // A value that differs was set elsewhere, or by a patch whose selector we did not follow.
        const sets = (0,model_field/* isRecord */.u4)(written) || (0,external_node_util_.isDeepStrictEqual)(written, field.value);
        return sets && field.named.at(-1) !== 'name' ? field.named : undefined;
    }
    if (type === 'image') {
        if (field.named.at(-1) !== 'image' || typeof field.value !== 'string') return undefined;
        if ((0,model_image/* splitImage */.s5)(field.value).name !== (value.newName ?? value.name)) return undefined;
        return [
            [
                'digest',
                'newTag'
            ].find((key)=>key in value) ?? 'newName'
        ];
    }
    const pointer = String(value.path).split('/').slice(1);
    const isAbove = pointer.every((part, depth)=>{
        const step = field.indexed[depth];
        if (typeof step === 'number') return part === '-' || part === String(step);
        return part.replaceAll('~1', '/').replaceAll('~0', '~') === step;
    });
    const place = [
        'value',
        ...field.indexed.slice(pointer.length)
    ];
    return isAbove && (0,external_node_util_.isDeepStrictEqual)((0,model_field/* valueAt */.fK)(value, place), field.value) ? place : undefined;
}
function locateIn({ base, edits }, field) {
    // A patch repeats the parents of the field that it sets. Those parents are still located in the base.
    const staysInBase = (0,model_field/* isRecord */.u4)(field.value) && (0,model_field/* valueAt */.fK)(base.value, field.named) !== undefined;
    for (const edit of staysInBase ? [] : edits){
        const place = placeIn(edit, field);
        if (place) return edit.locate(place);
    }
    return base.locate(field.named);
}
function indexOrigins(origins) {
    // Some kinds, such as Namespace, take no prefix.
    return (0,grouping/* indexBy */.w)(origins, ({ kind, names })=>[
            ...new Set([
                names[0],
                names.at(-1)
            ])
        ].map((name)=>`${String(kind)}/${name}`));
}
/** For an object from a remote base. 1 if the kustomization sets no namespace. */ function namespaceLineOf(kustomization) {
    const lines = external_node_fs_default().readFileSync(kustomization, 'utf8').split('\n');
    return lines.findIndex((line)=>line.startsWith('namespace:')) + 1 || 1;
}
/** Makes built documents point to their sources. Those are first read when a line is asked for. */ function traceTo(kustomization, workspace) {
    let index;
    return ({ value })=>({
            value,
            locate: (path)=>{
                index ??= indexOrigins(originsOf(kustomization, workspace));
                const [name, namespace] = [
                    'name',
                    'namespace'
                ].map((key)=>(0,model_field/* valueAt */.fK)(value, [
                        'metadata',
                        key
                    ]));
                const key = `${String((0,model_field/* valueAt */.fK)(value, [
                    'kind'
                ]))}/${String(name)}`;
                const found = index.get(key) ?? index.get(key.replace(/-[a-z\d]{10}$/, '')) ?? [];
                const named = found.filter(({ names })=>names[0] === name);
                const origin = named.find((candidate)=>candidate.namespace === namespace) ?? named[0] ?? found[0];
                if (!origin) {
                    const isNamespace = (0,external_node_util_.isDeepStrictEqual)(path, [
                        'metadata',
                        'namespace'
                    ]);
                    return {
                        file: (0,files/* shownPath */.pS)(workspace, kustomization),
                        line: isNamespace ? namespaceLineOf(kustomization) : 1
                    };
                }
                return locateIn(origin, fieldOf(value, path));
            }
        });
}


/***/ })

};
;