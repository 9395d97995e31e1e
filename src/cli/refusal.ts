/** Something that the user can put right. The command prints its message with no stack trace. */
export class Refusal extends Error {}

/** A mistake in the command's arguments. A pointer to the help is printed after it. */
export class Misuse extends Refusal {}
