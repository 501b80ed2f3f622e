// The two forms of the site's page: one that links to its files, and one that holds them.

/**
 * `page` with its scripts and styles tied to one release, so that no cache can mix two.
 * @param {string} page
 * @param {string} release
 */
export function pinned(page, release) {
  return page.replace(/(<(?:script|link)\b[^>]*\b(?:src|href)="[\w-]+\.(?:js|css))"/g, `$1?v=${release}"`);
}

/**
 * `page` as one file that works from file://.
 * @param {string} page
 * @param {{ site: string, styles: string, icon: string }} parts
 */
export function singleFile(page, { site, styles, icon }) {
  const tag = (/** @type {string} */ name, /** @type {string} */ attribute) =>
    new RegExp(`<${name}\\b[^>]*\\b${attribute}[^>]*>(</script>)?`);
  /** @type {[RegExp, string][]} */
  const edits = [
    [/<html\b/, "<html data-single-file"],
    [tag("link", 'rel="manifest"'), ""],
    [tag("link", 'rel="apple-touch-icon"'), ""],
    [tag("link", 'rel="icon"'), `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`],
    [tag("script", 'src="site.js"'), ""],
    // An inline script cannot be deferred, so it comes after everything that it looks for.
    [/<\/body>/, `${inline(site)}\n</body>`],
    [tag("link", 'href="site.css"'), `<style>${styles}</style>`],
  ];
  return edits.reduce((text, [pattern, replacement]) => {
    if (!pattern.test(text)) throw new Error(`index.html has nothing that matches ${pattern}`);
    return text.replace(pattern, () => replacement);
  }, page);
}

/** @param {string} script */
function inline(script) {
  // Either of these would change where the HTML parser thinks that the script ends.
  return `<script>${script.replace(/<(?=!--|\/script)/gi, "\\x3C")}</script>`;
}
