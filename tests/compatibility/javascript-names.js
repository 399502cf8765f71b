/** Prints a line for each thing that a program can rely on in the package with these declarations. */
import ts from "typescript";

const entry = process.argv[2];
const program = ts.createProgram([entry], {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();

const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));

/** The keys and the literal values that a type allows. */
function describeType(name, type) {
  if (type.isUnion()) for (const member of type.types) describeType(name, member);
  else if (type.isStringLiteral()) console.log(`${name} may be "${type.value}"`);
  else
    for (const key of type.getProperties().filter(isOurs)) console.log(`${name} has ${key.name}`);
}

const requires = ({ parameters }, place) =>
  place < parameters.length && !checker.isOptionalParameter(parameters[place].valueDeclaration);

function describeCall(name, signature, overloads) {
  signature.parameters.forEach((parameter, place) => {
    const argument = `argument ${place}`;
    console.log(`${name} takes ${argument}`);
    if (overloads.every((overload) => requires(overload, place))) {
      console.log(`${name} requires ${argument}`);
    }
    const type = checker.getTypeOfSymbol(parameter);
    if (type.flags & ts.TypeFlags.Unknown) console.log(`${name} ${argument} is anything`);
    describeType(`${name} ${argument}`, type);
  });
  describeType(`${name} result`, signature.getReturnType());
}

const exports = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(entry)),
);
for (const exported of exports) {
  const { name } = exported;
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  console.log(name);
  if (symbol.flags & ts.SymbolFlags.Type)
    describeType(name, checker.getDeclaredTypeOfSymbol(symbol));
  if (symbol.flags & ts.SymbolFlags.Value) {
    const type = checker.getTypeOfSymbol(symbol);
    const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    for (const call of calls) describeCall(name, call, calls);
  }
}
