-- A light runs along a strip, and a press must fall in the short time that it is in the zone.
local led = {
  width = 600, height = 200,
  goal = "Press while the light is in the zone.",
  taps = { press = "space" },
}

local FRAME_MS = 5
local ZONE_X = 420 -- the light moves one unit a millisecond
local LATEST_MS = 450 -- after this, the next light is on its way

function led.start(s)
  s.ms = -settings.beat_ms -- since the light reached the zone
end

function led.step(s, _, keys)
  s.ms = s.ms + FRAME_MS
  if not s.result and (keys.press or s.ms >= LATEST_MS) then
    s.result = s.ms < 0 and "early" or s.ms >= settings.zone_ms and "late" or "hit"
    if s.result == "hit" then ramp.hit() else ramp.miss(s.result) end
  end
  if s.ms >= LATEST_MS then
    local wait = settings.beat_ms * (settings.steady == 1 and 1 or 0.7 + 0.6 * math.random())
    s.ms, s.result = s.ms - FRAME_MS * math.floor(wait / FRAME_MS), nil
  end
end

function led.draw(s, levers, pen)
  pen.line(0, 100, led.width, 100, "grey")
  local colour = s.result == "hit" and "green" or s.result and "red" or "cyan"
  pen.box(ZONE_X, 40, settings.zone_ms, 20, colour)
  pen.box(ZONE_X, 140, settings.zone_ms, 20, colour)
  if s.ms >= -levers.look and s.ms < settings.zone_ms then
    pen.circle(ZONE_X + s.ms, 100, 20, "yellow")
  end
end

-- The third result is a beat that the player can count on, even with nothing to see.
function led.wants(s, levers)
  if not s.result and s.ms + FRAME_MS >= settings.zone_ms / 2 then
    local beat = settings.steady == 1 and settings.beat_ms / FRAME_MS or nil
    return "press", (s.ms + levers.look) / FRAME_MS, beat
  end
end

return led
