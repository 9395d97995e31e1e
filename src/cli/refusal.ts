/** Something that the user can put right. The command prints its message with no stack trace. */
export class Refusal extends Error {}
