import * as Schema from "effect/Schema";

export const signInRequestSchema = Schema.Struct({ code: Schema.String }).annotate({ identifier: "SignInRequest" });

/** The token has the `view` scope. */
export const signInAnswerSchema = Schema.Struct({ token: Schema.String }).annotate({ identifier: "SignInAnswer" });

/** The page's address, with a code that works once. */
export const signInLinkSchema = Schema.Struct({ url: Schema.String }).annotate({ identifier: "SignInLink" });
