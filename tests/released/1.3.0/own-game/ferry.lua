local ferry = { width = 100, height = 50, goal = "Catch the crates.",
  taps = { horn = "space" }, holds = { left = "left", right = "right" } }

function ferry.start(s) s.x, s.t, s.crates = 50, 0, {} end
function ferry.spawn(s) table.insert(s.crates, { x = math.random(10, 90), y = 0 }) end

function ferry.step(s, levers, keys)
  local way = (keys.right and 1 or 0) - (keys.left and 1 or 0)
  s.t = s.t + 1
  s.x = s.x + way * settings.pace + levers.tide * math.sin(s.t / 9) + math.random() - 0.5
  if settings.wraps then s.x = s.x % ferry.width end
  if keys.horn then ramp.hit(0.25) end
  for _, crate in pairs(s.crates) do crate.y = crate.y + 1 end
  if s.crates[1] and s.crates[1].y > 45 then
    local off = math.abs(table.remove(s.crates, 1).x - s.x)
    if off < levers.deck then ramp.hit(1 + off ^ 0.5) else ramp.miss("sunk") end
  end
end

function ferry.draw(s, levers, pen)
  pen.text(0, 0, settings.banner, "grey")
  pen.box(s.x - levers.deck, 46, 2 * levers.deck, 4, "cyan")
  for _, crate in ipairs(s.crates) do pen.box(crate.x - 2, crate.y, 4, 4, "yellow") end
end

function ferry.wants(s)
  local off = s.crates[1] and s.crates[1].x - s.x or 0
  return off > 3 and "right" or off < -3 and "left" or nil
end

return ferry
