// Tells a credential from an ordinary setting, inside a Secret that holds a whole config file.

const SECRET_KEY =
  /(?<!by|com)pass(?!ive|port|enger|through)|pwd|secret|credential|token|salt|pepper|(?:pw|pin|key|auth)s?(?![a-z])/i
/** `token_ttl` and `password_file` describe a credential and hold none. */
const DESCRIBING_KEY =
  /(?:host|server|port|ur[il]|addr|address|endpoint|domain|path|dir|file|name|user|region|zone|bucket|database|level|env|mode|type|method|driver|class|provider|algorithm|encryption|header|prefix|ttl|timeout|expiry|length|size|enabled|serializer|backend|strategy|scheme|store|issuer|audience|version|limit|lifetime|expires_in)s?$/i
/** `key: name`, `auth: basic` and `max_tokens: 4096` are settings, though their keys could name a credential. */
const SHORT_SETTING = /^(?:(?:.*\.)?(?:key|auth)=[a-z]{1,7}|.*tokens=\d{1,6})$/i
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|enabled|disabled)$/i
const HOST = /^(?:\w+:\/\/)?(?:[a-z\d-]+\.)+(?:[a-z]{2,8}|\d{1,3})(?::\d+)?(?=\/|$)/
/** `info`, `INFO`, `Berlin` or `readOnly`. */
const WORD = /^(?:\p{Lu}{1,15}|\p{L}\p{Ll}{0,14}(?:\p{Lu}\p{Ll}{2,14})*)$/u
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}/i
/** `5432`, `30s`, `512Mi`, `utf8mb4` or `HS256`. */
const SHORT_CODE = /^(?:[a-z\d]{0,7}|[A-Z\d]{1,6}|\d+[A-Za-z]{1,3})$/
const SHORTEST_UNNAMED = 8
/** Words of this length in a row may be a passphrase. */
const PASSPHRASE = 20

export function isSwitch(value: string): boolean {
  return SWITCH.test(value)
}

export function namesSecret(key: string): boolean {
  return SECRET_KEY.test(key) && !DESCRIBING_KEY.test(key)
}

/** Whether it is made of words, small numbers and host names. */
export function isReadable(text: string): boolean {
  return text
    .replace(HOST, '')
    .split(/[\s_.,:;/=?&@"'()[\]{}<>-]+/)
    .every((piece) => SHORT_CODE.test(piece) || (WORD.test(piece) && !UNPRONOUNCEABLE.test(piece)))
}

/** `key` is empty for a value that has none. */
export function isSecretEntry(key: string, value: string): boolean {
  if (namesSecret(key)) return !SHORT_SETTING.test(`${key}=${value}`)
  if (value.length < SHORTEST_UNNAMED) return false
  // `postgres15` is a name where the key says so, and may be a password elsewhere.
  if (DESCRIBING_KEY.test(key)) return !isReadable(value.replace(/(?<=[a-z]{4})\d{1,4}\b/g, ''))
  return !isReadable(value) || (value.length >= PASSPHRASE && !/[./:=]/.test(value))
}
