import ts from "typescript";

const exactMaths = new Set([
  "sqrt",
  "floor",
  "ceil",
  "round",
  "trunc",
  "min",
  "max",
  "abs",
  "sign",
  "imul",
  "clz32",
  "SQRT2",
  "SQRT1_2",
  "PI",
]);
const impure = new Set([
  "Date",
  "performance",
  "Intl",
  "crypto",
  "process",
  "globalThis",
  "setTimeout",
  "setInterval",
  "eval",
]);
const browsers = new Set([
  "document",
  "window",
  "navigator",
  "localStorage",
  "indexedDB",
  "location",
  "requestAnimationFrame",
]);
const nodes = new Set(["process", "Buffer", "require", "__dirname"]);

function walk(source, inspect) {
  const file = ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true);
  const found = [];
  const visit = (node) => {
    const fault = inspect(node);
    if (fault) found.push(`line ${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}`);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** A name that stands by itself, and not as a field or a declaration. */
function isReference(node) {
  return ts.isIdentifier(node) && node.parent.name !== node && node.parent.propertyName !== node;
}

/** Whatever in some source could give different results in different engines, or in different runs. */
export function inexactness(source) {
  return walk(source, (node) => {
    const { parent } = node;
    if (node.kind === ts.SyntaxKind.AsteriskAsteriskToken || node.kind === ts.SyntaxKind.AsteriskAsteriskEqualsToken)
      return "**";
    if (ts.isIdentifier(node) && /^(localeCompare|toLocale)/.test(node.text)) return node.text;
    if (isReference(node) && impure.has(node.text)) return node.text;
    if (isReference(node) && node.text === "Math")
      return !(ts.isPropertyAccessExpression(parent) && exactMaths.has(parent.name.text)) && parent.getText();
    if (!ts.isVariableStatement(node) || !ts.isSourceFile(parent)) return false;
    const { flags, declarations } = node.declarationList;
    const isCache = ({ initializer }) => initializer && /^(new \w+(<.*>)?\(\)|\[\]|\{\})$/.test(initializer.getText());
    return (!(flags & ts.NodeFlags.Const) || declarations.some(isCache)) && "a module-level variable";
  });
}

/** Uses of a platform's globals: `browser` or `node`. */
export function globalsOf(platform, source) {
  const names = platform === "browser" ? browsers : nodes;
  // Parsing is slow, and few files so much as mention one.
  if (![...names].some((name) => source.includes(name))) return [];
  const declared = (name) => new RegExp(`(const|let|function) ${name}\\b|[(,{] ?${name}[:,)]`).test(source);
  return walk(source, (node) => isReference(node) && names.has(node.text) && !declared(node.text) && node.text);
}
