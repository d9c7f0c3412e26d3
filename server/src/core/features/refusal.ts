/** What a feature gives in place of its result when it will not go ahead. */
export interface Refusal {
  /** Why not, in whole sentences. Plain text where a launch is refused, and Markdown elsewhere. */
  readonly refusal: string;
}
