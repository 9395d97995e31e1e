/** What a spreadsheet would run. A dash alone is not that, and is how Moodle writes "none". */
export const FORMULA = /^(?!-$)(\s*[=+\-@＝＋－＠]|[\t\r])/;
