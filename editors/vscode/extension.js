const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/**
 * Starts `hrn lsp`, which does everything but the highlighting.
 * @param {vscode.ExtensionContext} context
 */
exports.activate = async (context) => {
  const command = vscode.workspace.getConfiguration("hrn").get("path", "hrn");
  // A script must be checked again when a file that it uses changes on disk.
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/*.hrn");
  const client = new LanguageClient(
    "hrn",
    { command, args: ["lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "hrn" })),
      synchronize: { fileEvents },
    },
  );
  context.subscriptions.push(client, fileEvents);
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`"${command}" could not be started. Set hrn.path to the full path of the hrn launcher.`);
  }
};
