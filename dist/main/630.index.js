"use strict";
exports.id = 630;
exports.ids = [630];
exports.modules = {

/***/ 630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withPullSecrets: () => (/* binding */ withPullSecrets)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _model_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3545);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5857);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7419);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2123);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2355);
// The `pull-secrets` input: makes a Secret of each login, and names all of them in each pod template.









const KEY = '.dockerconfigjson';
/** GitHub's tokens for a job, and for an app's installation. */ const SHORT_LIVED = /^ghs_/;
const encode = (text)=>Buffer.from(text).toString('base64');
/** The name depends on neither the user nor the password, so changing those changes no pod template. */ function secretNameOf({ registry }, owner) {
    const words = registry.toLowerCase().replace(/^https?:\/\//, '').replace('*', 'any').match(/[a-z\d]+/g) ?? [];
    return [
        owner,
        'pull',
        ...words
    ].join('-');
}
/** Without `release`, the Secret is named after a workload, so that two apps in a namespace keep separate logins. */ function ownerAmong(users) {
    const namesOf = (objects)=>objects.map(({ metadata })=>metadata.generateName?.replace(/\W+$/, '') || metadata.name).sort();
    return [
        ...namesOf(users.filter((user)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isJob */ .o5)(user))),
        ...namesOf(users)
    ][0] ?? '';
}
/** A custom kind that lists `containers` elsewhere may have no `imagePullSecrets`. */ function templateSpecsOf(object) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .podSpecsOf */ .pO)(object).filter(({ path })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isBuiltIn */ .qi)(object) || path.at(-1) === 'spec' && /template$/i.test((0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .formatPath */ .jV)(path.slice(-2, -1))));
}
function secretOf(metadata, login, password) {
    const { registry, user, variable } = login;
    const auths = {
        [registry]: {
            username: user,
            password,
            auth: encode(`${user}:${password ?? ''}`)
        }
    };
    const object = {
        apiVersion: 'v1',
        kind: 'Secret',
        metadata,
        type: 'kubernetes.io/dockerconfigjson',
        data: {
            [KEY]: encode(JSON.stringify({
                auths
            }))
        }
    };
    const field = {
        path: [
            'data',
            KEY
        ],
        isKey: false,
        isBare: false,
        isFromEnv: true,
        missing: password ? [] : [
            variable
        ]
    };
    return {
        object,
        locate: ()=>undefined,
        filled: [
            field
        ]
    };
}
function passwordsOf(session, logins) {
    const { host, journal } = session;
    // A secret that was pasted with its line break would be refused by the registry.
    const passwords = logins.map(({ variable })=>(0,_model_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .envValuesOf */ .d9)([
            {
                name: variable
            }
        ], host.env)[0]?.replace(/[\r\n]+$/, ''));
    for (const [index, { registry }] of logins.entries()){
        const password = passwords[index];
        if (!password) continue;
        session.masker.addValue(password);
        host.onCredential(password);
        if (SHORT_LIVED.test(password)) {
            journal.warn(`The password for \`${registry}\` is the job's own token, or an app's, and expires with the job or within the hour. A pod that is scheduled later cannot pull its image. Use a token that lasts, with the right \`read:packages\`.`);
        }
    }
    const empty = logins.filter((_, index)=>!passwords[index]);
    (0,_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .reportEmpty */ .A1)(session, empty.map(({ registry, variable })=>({
            what: `The password for \`${registry}\`, \`${variable}\`,`,
            isFromEnv: true
        })));
    return passwords;
}
/** The items with the names in their pod templates, after the Secrets that the release now holds. */ async function withPullSecrets(session, items) {
    const { pullSecrets, release } = session.options;
    const logins = pullSecrets.filter((each)=>typeof each !== 'string');
    const passwords = passwordsOf(session, logins);
    const users = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(items).filter((object)=>templateSpecsOf(object).length > 0);
    if (users.length === 0) session.journal.warn('`pull-secrets` was not used, since the manifests have no pod template.');
    const owner = release ?? ownerAmong(users);
    const names = pullSecrets.map((each)=>typeof each === 'string' ? each : secretNameOf(each, owner));
    const accounts = new Map((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(items).map((object)=>[
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(object),
            Promise.resolve(object)
        ]));
    // A pod gets the pull secrets of its account only if it names none itself, so those are named too.
    const inherited = async (object, spec)=>{
        const ref = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(object, 'ServiceAccount', spec.serviceAccountName || spec.serviceAccount || 'default');
        if (!accounts.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(ref))) accounts.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(ref), (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchIfAllowed */ .C6)(session, ref));
        return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(await accounts.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(ref)), [
            'imagePullSecrets'
        ]);
    };
    const withNames = async (item)=>{
        let { object } = item;
        for (const { spec, path } of templateSpecsOf(object)){
            const own = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(spec.imagePullSecrets);
            const earlier = own.length > 0 ? own : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(await inherited(object, spec));
            const imagePullSecrets = [
                ...new Set([
                    ...earlier.map(({ name })=>name),
                    ...names
                ])
            ].map((name)=>({
                    name
                }));
            object = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .withValueAt */ .h7)(object, path, {
                ...spec,
                imagePullSecrets
            });
        }
        return {
            ...item,
            object
        };
    };
    const named = await Promise.all(items.map(withNames));
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'Secret');
    const namespaces = [
        ...new Set(users.map(({ metadata })=>metadata.namespace ?? session.namespace))
    ];
    const secrets = namespaces.flatMap((namespace)=>logins.map((login, index)=>secretOf({
                name: secretNameOf(login, owner),
                namespace
            }, login, passwords[index])));
    for (const { object } of secrets)session.masker.addObject(object);
    const made = await Promise.all(secrets.map(async (secret)=>(0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .toItem */ .jC)(await (0,_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .withFilledFields */ .qU)(session, secret, type), type)));
    (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseDuplicates */ .B7)([
        ...made,
        ...named
    ]);
    return [
        ...made,
        ...named
    ];
}


/***/ })

};
;