-- hrn for Neovim 0.11 or later. Copy these lines into init.lua, or this file into ~/.config/nvim/plugin/.
vim.filetype.add({ extension = { hrn = "hrn" } })

vim.lsp.config("hrn", { cmd = { "hrn", "lsp" }, filetypes = { "hrn" }, root_markers = { ".git" } })
vim.lsp.enable("hrn")

vim.api.nvim_create_autocmd("FileType", {
  pattern = "hrn",
  callback = function()
    vim.bo.commentstring = "# %s"
    vim.bo.expandtab = true
    vim.bo.shiftwidth = 2
  end,
})
