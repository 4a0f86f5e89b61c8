"use strict";
exports.id = 701;
exports.ids = [701];
exports.modules = {

/***/ 6701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fillValues: () => (/* binding */ fillValues),
  readWithVariables: () => (/* binding */ readWithVariables)
});

// EXTERNAL MODULE: ../js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(6151);
// EXTERNAL MODULE: ./src/model/json.js
var json = __webpack_require__(8604);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/references.js
var references = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/manifests/syntax.js
var syntax = __webpack_require__(1484);
;// CONCATENATED MODULE: ./src/manifests/fill-text.js
// Puts the values of variables into a YAML file that another program will read, such as a chart's values.





const BLOCK_HEADER = /(?<=^|\s)[|>][-+\d]{0,2}(?:[ \t]+(?:#.*)?)?\n$/;
/** With its quotes, or its `|`. */ function spanOf(text, { style, valueStart, valueEnd }) {
    if (style === js_yaml/* SCALAR_STYLE */.jK.PLAIN) return [
        valueStart,
        valueEnd
    ];
    if (style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED) return [
        valueStart - 1,
        valueEnd + 1
    ];
    const headerLine = text.lastIndexOf('\n', valueStart - 2) + 1;
    return [
        headerLine + text.slice(headerLine, valueStart).search(BLOCK_HEADER),
        valueEnd
    ];
}
const lineBreaksIn = (text)=>text.replace(/[^\n]+/g, '');
/** Each scalar with a reference becomes one quoted string, and every key stays on its line. Throws for bad syntax. */ function fillText(source, variables) {
    const unix = source.text.replace(/\r\n?/g, '\n');
    const guarded = variables.protect(unix);
    if (guarded === unix) return {
        text: source.text,
        missing: []
    };
    const { text, events } = (0,syntax/* parseSyntax */.Zt)({
        ...source,
        text: guarded
    }, new limits/* Budget */.__());
    const file = {
        text: '',
        missing: []
    };
    let [from, line] = [
        0,
        source.line
    ];
    for (const event of events){
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR || event.valueStart < 0) continue;
        const filled = variables.fill((0,js_yaml/* getScalarValue */.KE)(text, event));
        if (!filled) continue;
        const [start, end] = spanOf(text, event);
        const [before, padding] = [
            text.slice(from, start),
            lineBreaksIn(text.slice(start, end))
        ];
        line += lineBreaksIn(before).length;
        file.missing.push(...filled.missing.map((name)=>({
                name,
                location: {
                    file: source.file,
                    line
                }
            })));
        // Inside quotes, an escaped line break adds nothing, and lets the rest of the last line stay where it is.
        const quoted = (0,json/* toJson */.a)(filled.text);
        const isBlock = text[end - 1] === '\n';
        const lastLine = `\\\n${' '.repeat(start - text.lastIndexOf('\n', start))}`;
        file.text += (0,references/* asWritten */.qm)(before);
        file.text += isBlock ? quoted + padding : `${quoted.slice(0, -1)}${lastLine.repeat(padding.length)}"`;
        line += padding.length;
        from = end;
    }
    return {
        ...file,
        text: file.text + (0,references/* asWritten */.qm)(text.slice(from))
    };
}

// EXTERNAL MODULE: ./src/manifests/read.js + 1 modules
var read = __webpack_require__(1529);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/variables.js
var variables = __webpack_require__(3545);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/manifests/scalars.js
var scalars = __webpack_require__(426);
;// CONCATENATED MODULE: ./src/manifests/typed-value.js
// What a variable's value is, where its reference stands alone and without quotes.

function typedValue(text, type) {
    const value = (0,scalars/* toJson */.aB)((0,scalars/* resolvePlain */.Rg)(text.trim()) ?? text) ?? text;
    if (typeof value === 'string' || type === 'string') return text;
    if (type === 'boolean' || type === 'number') return typeof value === 'boolean' === (type === 'boolean') ? value : text;
    // Where text would do as well, `1.10`, `007`, `no` and the commit `12e345` must not lose their spelling.
    return JSON.stringify(value) === text && (type === 'any' || /^-?\d+$/.test(text)) ? value : text;
}

// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
;// CONCATENATED MODULE: ./src/plan/schema.js
// What type an OpenAPI schema gives to a field.



/** The schema that a CRD among these objects gives to the object. It is newer than the cluster's. */ function schemaDefinedIn(objects, { apiVersion, kind }) {
    const crds = objects.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRD */.mm);
    const versions = crds.flatMap(({ spec })=>spec?.names?.kind === kind ? (0,model_field/* itemsOf */.S3)(spec.versions).filter(({ name })=>`${spec.group}/${name}` === apiVersion) : []);
    return (0,model_field/* valueAt */.fK)(versions, [
        0,
        'schema',
        'openAPIV3Schema'
    ]);
}
function schemaPublishedIn(schemas, object) {
    return Object.values(schemas).find((schema)=>schema['x-kubernetes-group-version-kind']?.some(({ group, kind })=>group === (0,model_object/* groupOf */.F8)(object) && kind === object.kind));
}
function typeAt(root, path, schemas = {}) {
    const resolve = (schema)=>{
        const ref = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
        return ref ? schemas[ref.slice(ref.lastIndexOf('/') + 1)] : schema;
    };
    const inner = (schema, step)=>typeof step === 'string' ? (0,model_field/* valueAt */.fK)(schema, [
            'properties',
            step
        ]) ?? schema?.additionalProperties : schema?.items;
    const field = path.reduce((schema, step)=>resolve(inner(schema, step)), root);
    if (field?.format === 'int-or-string' || field?.['x-kubernetes-int-or-string']) return 'int-or-string';
    // A quantity is `oneOf` a string and a number.
    if (field?.type === 'string' || field?.oneOf?.[0]?.type === 'string') return field.oneOf ? 'int-or-string' : 'string';
    if (field?.type === 'integer' || field?.type === 'number') return 'number';
    return field?.type === 'boolean' ? 'boolean' : 'any';
}

;// CONCATENATED MODULE: ./src/rollout/load/bare-values.js
// Makes a number or a boolean of a variable's value, where the kind's schema says that the field is not text.






/** What a plan tries in place of a value that it lacks. `text` ends in a number that differs for each variable. */ function standIn(text, type) {
    if (type === 'boolean') return false;
    return type === 'number' || type === 'int-or-string' ? Number(text.replace(/\D/g, '')) : text;
}
/** These are text in every kind, though a custom kind's schema may not describe them. */ function isKnownText(object, { path }) {
    if ((0,model_object/* isConfig */.Lq)(object)) return path[0] !== 'immutable';
    return path[0] === 'metadata' || /^(labels|annotations|matchLabels|nodeSelector)$/.test(String(path.at(-2))) || path.at(-3) === 'env' && typeof path.at(-2) === 'number' && path.at(-1) === 'value';
}
/** Edits the objects in place. A schema is large, so it is read only for a value that could be other than text. */ async function typeBareValues({ cluster, signal }, manifests) {
    const objects = (0,item/* objectsOf */.iZ)(manifests);
    const typeAll = async ({ object, filled = [] })=>{
        const textOf = ({ path })=>String((0,model_field/* valueAt */.fK)(object, path));
        const couldBe = (field, type)=>typeof typedValue(textOf(field), type) !== 'string';
        const fields = filled.filter((field)=>field.isBare && !isKnownText(object, field)).filter((field)=>field.missing.length > 0 || couldBe(field, 'number') || couldBe(field, 'boolean'));
        if (fields.length === 0) return;
        const defined = schemaDefinedIn(objects, object);
        // Without the right to read the schemas, each field counts as one that none describes.
        const published = !defined && await cluster.discovery.schemas(object.apiVersion, signal).catch((0,api/* ignoreStatus */.NK)(403));
        const schemas = published || {};
        const root = defined ?? schemaPublishedIn(schemas, object);
        for (const field of fields){
            const type = typeAt(root, field.path, schemas);
            (0,model_field/* setValueAt */.xK)(object, field.path, (field.missing.length > 0 ? standIn : typedValue)(textOf(field), type));
        }
    };
    await Promise.all(manifests.map(typeAll));
}

// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
;// CONCATENATED MODULE: ./src/rollout/load/variables.js
// The `variables` input: reads manifests and values files with it, and says what is wrong with its names.







/** From here on, the values from `env` are masked. */ function openVariables({ options, host, masker }) {
    for (const value of (0,variables/* envValuesOf */.d9)(options.variables, host.env))masker.addValue(value);
    return new references/* Variables */.ut(options.variables, host.env);
}
/** For when all files are filled. Throws for the names that have no value, of which `plan` only warns. */ function checkNames(session, variables, missing) {
    const listed = session.options.variables;
    const unused = listed.filter(({ name })=>!variables.used.has(name));
    for (const { name } of unused)session.journal.warn(`\`variables\` lists \`${name}\`, but no file has \`\${${name}}\`.`);
    const empty = [
        ...missing,
        ...unused.filter(({ name })=>variables.isEmpty(name))
    ];
    (0,unknown/* reportEmpty */.A1)(session, (0,grouping/* distinctBy */.e)(empty, ({ name })=>name).map(({ name, location })=>({
            what: `The variable \`${name}\``,
            isFromEnv: listed.some((each)=>each.name === name && each.value === undefined),
            otherwise: ` If it may be empty, write \`\${${name}:-}\`.`,
            location
        })));
}
async function readWithVariables(session, context) {
    const variables = openVariables(session);
    const manifests = await (0,read/* readManifests */.P)(session.options.manifests, {
        ...context,
        variables
    });
    const missing = manifests.flatMap(({ filled = [], locate })=>filled.flatMap(({ path, missing })=>missing.map((name)=>({
                    name,
                    location: locate(path)
                }))));
    checkNames(session, variables, missing);
    for (const { object, filled = [] } of manifests){
        const isUnplaced = filled.some(({ path, missing })=>missing.length > 0 && path.join() === 'metadata,namespace');
        if (isUnplaced) object.metadata.namespace = session.namespace;
    }
    await typeBareValues(session, manifests);
    return manifests;
}
function fill({ values, set }, variables, missing = []) {
    return {
        values: values.map((file)=>{
            const filled = fillText(file, variables);
            missing.push(...filled.missing);
            return {
                ...file,
                text: filled.text
            };
        }),
        set: set.map((entry)=>{
            const filled = variables.fill(entry.value);
            missing.push(...(filled?.missing ?? []).map((name)=>({
                    name
                })));
            return {
                ...entry,
                value: filled?.text ?? entry.value
            };
        })
    };
}
/**
 * For all of a chart's values at once. A value is always text, and each key stays on its line. In a plan, a name
 * without a value gives a stand-in. `marked` has one wherever a value comes from `env`.
 */ function fillValues(session, written) {
    const listed = session.options.variables;
    const variables = openVariables(session);
    const missing = [];
    const filled = fill(written, variables, missing);
    checkNames(session, variables, missing);
    const standIns = new references/* Variables */.ut(listed, Object.fromEntries(listed.map(({ name })=>[
            name,
            'unknown0'
        ])));
    return {
        ...filled,
        marked: fill(written, standIns),
        hasUnknown: missing.length > 0
    };
}


/***/ })

};
;