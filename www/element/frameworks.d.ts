// Declares `<sinapsis-game>` to React, Preact and Vue.
//
// A declaration file may augment a module that is not installed, and doing so loads nothing. This file
// therefore imports no framework: inside each block, a framework's names resolve only if the project uses it.
// biome-ignore-all lint/suspicious/noTsIgnore: the marked lines are errors only where the framework is absent.
import type { SinapsisEventMap, SinapsisGameElement } from "./api.js";

export type * from "./api.js";

interface Attributes {
  mode: "play" | "puzzle" | "replay" | "analysis" | "diagram";
  rules: string;
  moves: string;
  puzzle: string;
  /** A level is any number from 1 to 6. */
  opponent: number | `${number}` | "human";
  side: "first" | "second" | "lot";
  seed: number | `${number}`;
  hide: string;
  lang: string;
  theme: "light" | "dark" | "auto";
  tile: number | `${number}`;
  sound: "on" | "off";
  reveal: string;
  name: string;
  value: string;
  required: boolean;
  disabled: boolean;
}

type Props = { [Name in keyof Attributes]?: Attributes[Name] | undefined } & {
  /** Sets the property of that name. */
  record?: string | null | undefined;
};

type Handler<Name extends keyof SinapsisEventMap> = ((event: SinapsisEventMap[Name]) => void) | undefined;

/** React and Preact take an event's name as it is: `onsinapsis-record`. */
type JsxHandlers = { [Name in keyof SinapsisEventMap as `on${Name}`]?: Handler<Name> };

/** Vue turns `@sinapsis-record` into `onSinapsisRecord`. */
type VueHandlers = {
  [Name in keyof SinapsisEventMap as Name extends `sinapsis-${infer Suffix}`
    ? `onSinapsis${Capitalize<Suffix>}`
    : never]?: Handler<Name>;
};

/** `Common` is the props of a `<section>`, which has the attributes of every element and no others. */
type PreactProps<Common, Ref> = Omit<Common, "ref"> & { ref?: Ref | undefined } & Props & JsxHandlers;

// @ts-ignore: React may be installed without its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "sinapsis-game": DetailedHTMLProps<HTMLAttributes<SinapsisGameElement>, SinapsisGameElement> &
        Props &
        JsxHandlers & {
          /** React 18 does not turn `className` into `class` on a custom element. */
          class?: string | undefined;
        };
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "sinapsis-game": PreactProps<IntrinsicElements["section"], Ref<SinapsisGameElement>>;
    }
  }
}

declare module "vue" {
  /** For JSX. */
  interface IntrinsicElementAttributes {
    // @ts-ignore
    "sinapsis-game": IntrinsicElementAttributes["section"] & Props & VueHandlers;
  }
  /** For templates, which look an unknown tag up among the components. */
  interface GlobalComponents {
    "sinapsis-game": new () => SinapsisGameElement & { $props: IntrinsicElementAttributes["sinapsis-game"] };
  }
}
