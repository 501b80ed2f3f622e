// The few of WordPress's own globals that the editor and the queue use.
declare namespace wp {
  type Node = object | string | false | null;
  type Component = (props: never) => Node;

  const element: {
    createElement(type: Component | string, props: object | null, ...children: Node[]): Node;
    useEffect(effect: () => (() => void) | undefined, dependencies: unknown[]): void;
    useRef<Value>(initial: null): { current: Value | null };
  };
  const components: Record<"PanelBody" | "SelectControl" | "TextControl" | "TextareaControl", Component>;
  const blockEditor: { useBlockProps(): object; InspectorControls: Component };
  const blocks: {
    registerBlockType(name: string, settings: object): void;
    createBlock(name: string, attributes: object): object;
  };
  function apiFetch<Reply>(request: { path: string; method?: string; data?: object }): Promise<Reply>;
}

/** From `includes/boards.php`. */
declare const sinapsisEditor: {
  script: string;
  attributes: { lang?: string; theme?: "light" | "dark"; style?: string };
  language: string;
  weekly: string;
  /** The address of the queue, or "" for a user who may not change it. */
  queue: string;
};

/** From `includes/queue.php`. `language` is the one that visitors read. */
declare const sinapsisQueue: { language: string };

/** Missing where a site has turned WordPress's emoji off. */
declare const _wpemojiSettings: { supports: { everything: boolean } } | undefined;
