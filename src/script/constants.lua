-- Remembers the tables and locals that can be reached from some values, to tell if one changes.
local pairs_in_order = ...

local LONGEST_NAME = 100

---@class Constants
---@field names table<table|function, string> the same in every machine that runs the script
---@field by_name table<string, table|function>
---@field copies table<table, table>
---@field add fun(value: any, name: string)
---@field changed fun(): string? the name of something that has changed

---@param owner string
---@param key any
---@return string
local function name_within(owner, key)
  if type(key) == "string" then return owner == "" and key or owner .. "." .. key end
  return owner .. "[" .. (type(key) == "number" and key or "...") .. "]"
end

---@param now any
---@param before any
---@return boolean
local function differs(now, before)
  return now ~= before and (now == now or before == before)
end

---@return Constants
return function()
  local names, by_name, copies, sizes, tables, locals, count = {}, {}, {}, {}, {}, {}, 0

  local function add(value, name)
    if (type(value) ~= "table" and type(value) ~= "function") or names[value] then return end
    count = count + 1
    if by_name[name] or #name > LONGEST_NAME then name = string.sub(name, 1, 40) .. "#" .. count end
    names[value], by_name[name] = name, value
    if type(value) == "table" then
      tables[#tables + 1], copies[value], sizes[value] = value, {}, 0
      for key, item in pairs_in_order(value) do
        copies[value][key], sizes[value] = item, sizes[value] + 1
        add(item, name_within(name, key))
      end
    elseif debug.getinfo(value, "S").source == "=script" then
      for index = 1, debug.getinfo(value, "u").nups do
        local own_name, held = debug.getupvalue(value, index)
        locals[#locals + 1] = { owner = value, index = index, value = held }
        add(held, own_name)
      end
    end
  end

  local function changed()
    for _, kept in ipairs(locals) do
      local name, now = debug.getupvalue(kept.owner, kept.index)
      if differs(now, kept.value) then return name end
    end
    for _, t in ipairs(tables) do
      local copy, size = copies[t], 0
      for key, item in next, t do
        if item ~= copy[key] and differs(item, copy[key]) then return name_within(names[t], key) end
        size = size + 1
      end
      if size ~= sizes[t] then return names[t] end
    end
    return nil
  end

  return { names = names, by_name = by_name, copies = copies, add = add, changed = changed }
end
