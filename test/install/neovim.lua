-- Works in a project as a user would, and prints what Neovim showed as JSON.
local seen = {}

local function diagnostics_once(are_expected)
  vim.wait(20000, function()
    return (#vim.diagnostic.get(0) > 0) == are_expected
  end)
  return vim.tbl_map(function(each)
    return each.code
  end, vim.diagnostic.get(0))
end

vim.cmd.edit('.claude/settings.json')
seen.opened = diagnostics_once(true)

vim.api.nvim_buf_set_lines(0, 0, -1, true, { '{ "permissions": { "defaultMode": "plan" } }' })
seen.edited = diagnostics_once(false)

vim.fn.search('plan')
local client = assert(vim.lsp.get_clients({ bufnr = 0 })[1], 'no server is attached')
local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
local offered = client:request_sync('textDocument/completion', place, 20000, 0).result
seen.completions = vim.tbl_map(function(item)
  return item.label
end, offered.items or offered)

vim.cmd('edit! CLAUDE.md')
seen.before_the_file_exists = diagnostics_once(true)
vim.fn.writefile({ 'Notes' }, 'docs/notes.md')
seen.after_the_file_exists = diagnostics_once(false)

io.stdout:write(vim.json.encode(seen))
