import type { Subject } from '#schemas/facts';
import { FILE_KINDS, type FileFacts } from '#schemas/files';
import { shapeOf, type Shape } from '../shape/shape';
import { descendants, factsAt, isString, siteTree, type Site, type StringSite } from '../shape/site';
import { readFrontmatter, splitMarkdown } from '../syntax/frontmatter';
import { readJson, type KeyFilter } from '../syntax/json';
import { PastLimit, type Node, type Syntax } from '../syntax/tree';
import { readYamlFile } from '../syntax/yaml';
import { addTo } from '../text/groups';
import type { FileContent } from '../text/host';
import { remembered } from '../text/memo';
import { span, type Span } from '../text/span';
import { describeFault, markLosses, type Loss } from './losses';
import type { Place } from './place';

/** Something wrong with a file, as a clause: "`model` must be a string". */
export interface Cause {
  readonly span: Span;
  readonly cause: string;
}

/** One configuration file, read as Claude Code reads it. */
export class ConfigDocument {
  readonly text: string;
  /** The YAML between the fences. */
  readonly frontmatter: Span | undefined;
  /** The Markdown; empty in JSON and YAML. */
  readonly body: Span = span(0);
  /** Why the file was not read at all. */
  readonly refusal: Cause | undefined;
  readonly syntax: Syntax = NO_SYNTAX;
  /** The data as written, or the best guess at it. */
  readonly root: Site;
  /** The values that the schema rejects, each with what it costs. */
  readonly losses: readonly Loss[] = [];
  /** Why Claude Code ignores the whole file, if it does. */
  readonly dropped: Cause | undefined;
  /** The data that Claude Code takes from the file; read it with `keptAt`, `keptChildren` and `keptValue`. */
  readonly data: Site | undefined;
  /** Every value, in the order of the text. */
  readonly allSites: readonly Site[];
  readonly #bySubject: ReadonlyMap<Subject, readonly Site[]>;
  #derived: Map<unknown, unknown> | undefined;

  constructor(
    readonly file: string,
    readonly place: Place,
    content: FileContent,
  ) {
    const { format, pluginSchema } = this.facts;
    const schema = (place.scope === 'plugin' && pluginSchema) || this.facts.schema;
    const shape = schema && shapeOf(schema());
    this.text = 'text' in content ? content.text : '';
    const refusal = 'text' in content ? refusalOf(this.text, this.facts) : content.refusal;
    if (refusal) this.refusal = { span: span(0), cause: refusal };
    else {
      if (this.hasBody) ({ frontmatter: this.frontmatter, body: this.body } = splitMarkdown(this.text));
      try {
        if (format === 'json') this.syntax = readJson(this.text, this.facts.isPartlyPrivate && declaredIn(shape));
        if (format === 'yaml') this.syntax = readYamlFile(this.text);
        if (format === 'frontmatter') this.syntax = readFrontmatter(this.text, this.frontmatter);
      } catch (error) {
        this.refusal = limitPassed(error);
      }
    }
    const { root } = this.syntax;
    const hasData = root && (format === 'json' || root.kind === 'object');
    this.root = siteTree(hasData ? root : NO_FIELDS, shape);
    try {
      if (this.isIntact) this.losses = markLosses(this.root, place);
    } catch (error) {
      this.refusal = limitPassed(error);
    }
    this.allSites = descendants(this.root);
    this.#bySubject = indexSubjects(this.allSites);
    this.dropped = this.#whyDropped();
    this.data = this.syntax.faults.length > 0 || this.dropped ? undefined : this.root;
  }

  get facts(): FileFacts {
    return FILE_KINDS[this.place.kind];
  }

  /** Whether it is Markdown, with or without frontmatter. */
  get hasBody(): boolean {
    return this.facts.format === 'frontmatter' || this.facts.format === 'markdown';
  }

  /** Whether `root` is what the author meant, so that it is worth checking. */
  get isIntact(): boolean {
    return !this.refusal && this.syntax.intact;
  }

  #whyDropped(): Cause | undefined {
    const { shape } = this.root;
    const needsData = this.facts.format === 'json' || (shape?.kind === 'object' && shape.required.length > 0);
    const fatal = this.losses.find(({ lost }) => lost === 'file');
    return this.refusal ?? (needsData ? this.syntax.faults[0] : undefined) ?? (fatal && describeFault(fatal.fault));
  }

  /** `derivation(document)`, computed once. */
  derive<Value>(derivation: (document: ConfigDocument) => Value): Value {
    return remembered((this.#derived ??= new Map()), derivation, () => derivation(this));
  }

  /** The values that stand for `subject`, discarded ones included. A key that does is a site of its own. */
  sites(subject: Subject): readonly Site[] {
    return this.#bySubject.get(subject) ?? NO_SITES;
  }

  hasAny(subjects: readonly Subject[]): boolean {
    for (const subject of subjects) if (this.#bySubject.has(subject)) return true;
    return false;
  }

  strings(subject: Subject): StringSite[] {
    return this.sites(subject).filter(isString);
  }
}

const NO_SITES: readonly Site[] = [];
const NO_SYNTAX: Syntax = { root: undefined, faults: [], intact: true };
const NO_FIELDS: Node = { kind: 'object', span: span(0), members: [] };
const MAX_UTF8_BYTES_PER_UNIT = 3;

function refusalOf(text: string, { maxBytes = Infinity }: FileFacts): string | undefined {
  if (text.length * MAX_UTF8_BYTES_PER_UNIT > maxBytes && new TextEncoder().encode(text).length > maxBytes) {
    return `it is larger than ${maxBytes.toLocaleString('en')} bytes, the most that Claude Code reads of such a file`;
  }
  return isBinary(text.slice(0, 1024)) ? 'it is not UTF-8 text; save it as UTF-8' : undefined;
}

/** UTF-16 counts too. A stray NUL does not, since Claude Code reads past it. */
const isBinary = (start: string): boolean =>
  start.includes('\0') && start.split(/[\0\uFFFD]/).length > 2 + start.length / 10;

function limitPassed(error: unknown): Cause {
  if (!(error instanceof PastLimit)) throw error;
  return { span: error.span, cause: error.message };
}

const declaredIn =
  (root: Shape | undefined): KeyFilter =>
  (keys) =>
    keys.reduce((shape, key = '') => (shape?.kind === 'object' ? shape.field(key) : shape), root) !== undefined;

function indexSubjects(allSites: readonly Site[]): Map<Subject, Site[]> {
  const index = new Map<Subject, Site[]>();
  const add = (site: Site | undefined) => {
    const subject = site && factsAt(site).subject;
    if (subject) addTo(index, subject, site);
  };
  for (const site of allSites) {
    add(keySite(site));
    add(site);
  }
  return index;
}

/** The key of an entry in a record, as a value in its own right. */
export function keySite({ key, parent, discard }: Site): StringSite | undefined {
  const shape = parent?.shape?.kind === 'object' ? parent.shape.keyShape : undefined;
  return key && shape && { node: key, key: undefined, parent, children: [], declared: shape, shape, discard };
}
