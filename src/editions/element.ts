// /embed.js. <evidence-widget> wraps a widget's frame, so that neither side's CSS or state can reach the other.

import {
  framePath,
  isBare,
  parameterNames,
  parametersFrom,
  taskOf,
} from '../../components/host/parameters.ts';
import { ASK_FOR_STATE, REPORT, STATE } from './messages.ts';

/** Filled in by the build, from the list of widgets. */
declare const WIDGETS: readonly (readonly [name: string, title: string, height: number])[];

/** What the frame's messages claim to hold. Each field is checked before it is used. */
interface Heard {
  subject: string;
  context: string;
  scrollHeight: number;
  score: number;
  done: boolean;
  summary: string;
  state: unknown;
  message_id: string;
}

const TAG = 'evidence-widget';
const TALLEST = 100_000;
const site = new URL('.', (document.currentScript as HTMLScriptElement | null)?.src ?? location.href);

let count = 0;

const styles = new CSSStyleSheet();
styles.replaceSync(
  ':host{display:block}:host([hidden]){display:none}' +
    'iframe,p{all:initial;display:block;box-sizing:border-box;width:100%;border:1px solid #8885;border-radius:12px;visibility:inherit}' +
    // A slide's shape would be a slit on a phone.
    ':host([bare]){container-type:inline-size;contain-intrinsic-width:300px}' +
    '.bare{height:100%;aspect-ratio:16/9}@container (width<560px){.bare{aspect-ratio:3/5}}' +
    'p{padding:14px;background:#fff;color:#b3261e;font:15px/1.5 system-ui;overflow-wrap:anywhere}',
);

class EvidenceWidget extends HTMLElement {
  static observedAttributes = ['name', ...parameterNames];

  #root = this.attachShadow({ mode: 'open' });
  /** By this the frame finds its work after a reload, apart from other elements'. */
  #name = `${location.pathname}${location.search} ${count++}`;
  #frame: HTMLIFrameElement | undefined;
  #shown: string | undefined;
  #task = '';
  #height: number | undefined;
  /** Handed back to the frame when it reloads, as it does for a new theme or a move within the page. */
  #state: unknown;
  #lastResult = '';

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [styles];
    addEventListener('message', this.#hear);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#hear);
  }

  attributeChangedCallback(): void {
    // Several attributes changed together load one frame.
    queueMicrotask(() => this.#show());
  }

  #show(): void {
    const name = this.getAttribute('name')?.trim() ?? '';
    const parameters = parametersFrom((each) => this.getAttribute(each));
    const path = framePath(name, parameters);
    if (path === this.#shown) return;
    this.#shown = path;
    const task = `${name}?${taskOf(parameters)}`;
    if (task !== this.#task) [this.#task, this.#state, this.#lastResult] = [task, undefined, ''];

    const widget = WIDGETS.find(([each]) => each === name);
    if (!widget) {
      const message = document.createElement('p');
      message.role = 'alert';
      message.textContent = `There is no widget called "${name}". Set "name" to one of: ${WIDGETS.map(([each]) => each).join(', ')}.`;
      this.#frame = undefined;
      this.#root.replaceChildren(message);
      return;
    }
    // A new frame, because a new address in the old one would add to the page's Back history.
    const frame = document.createElement('iframe');
    frame.title = widget[1];
    frame.name = this.#name;
    frame.allow = 'clipboard-write';
    // A bare widget fills the element, which is the shape of a slide unless the page gives it a height.
    if (isBare(parameters)) frame.className = 'bare';
    else frame.style.height = `${this.#height ?? widget[2]}px`;
    frame.src = site + path;
    this.#frame = frame;
    this.#root.replaceChildren(frame);
  }

  #hear = ({ source, origin, data }: MessageEvent): void => {
    const frame = this.#frame;
    // A page that is itself sandboxed gives its frames no origin.
    const isOurs = origin === site.origin || (origin === 'null' && window.origin === 'null');
    if (!frame || !source || source !== frame.contentWindow || !isOurs) return;
    const { subject, context, scrollHeight, score, done, summary, state, message_id }: Heard = Object(data);
    if (context === 'h5p' && Number.isFinite(scrollHeight) && scrollHeight > 0) {
      // The two pixels are the border's.
      this.#height = Math.min(scrollHeight, TALLEST) + 2;
      frame.style.height = `${this.#height}px`;
    } else if (subject === ASK_FOR_STATE) {
      frame.contentWindow?.postMessage(
        { subject: STATE, message_id, state: this.#state, temporary: true },
        origin === 'null' ? '*' : origin,
      );
    } else if (
      subject === REPORT &&
      Number.isFinite(score) &&
      score >= 0 &&
      score <= 1 &&
      typeof summary === 'string'
    ) {
      this.#state = state;
      const result = done === true ? `${score} ${summary}` : '';
      const isNew = result && result !== this.#lastResult;
      this.#lastResult = result;
      const detail = { name: this.getAttribute('name'), score, summary };
      if (isNew) this.dispatchEvent(new CustomEvent('complete', { bubbles: true, composed: true, detail }));
    }
  };
}

// Each pasted snippet brings its own copy of this script.
if (!customElements.get(TAG)) customElements.define(TAG, EvidenceWidget);
