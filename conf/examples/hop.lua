-- A bird flaps through openings in pipes. Distances are in pixels, and times in frames.
local hop = {
  width = 480, height = 400,
  goal = "Flap through the openings.",
  taps = { flap = "space up" },
}

local BIRD_X, BIRD_WIDTH, BIRD_HEIGHT = 70, 40, 30
local PIPE_WIDTH, GROUND = 52, 380
local LARGEST_STEP = 70 -- from one opening to the next, so that the bird can always get there
local WINGS_UP = { "##..##..", ".#######", "..####.." }
local WINGS_DOWN = { "....##..", ".#######", "##.###.." }
local CLOUD = { "....####.....", ".#########...", "############." }

function hop.start(s)
  s.y, s.fall, s.flown, s.pipes, s.middle = 170, -settings.flap, 0, {}, 190
end

function hop.spawn(s, levers)
  local half = math.min(levers.opening * levers.window, GROUND - 40) / 2
  local middle = s.middle + math.random(-LARGEST_STEP, LARGEST_STEP)
  s.middle = math.max(20 + half, math.min(GROUND - 20 - half, middle))
  s.pipes[#s.pipes + 1] = { x = hop.width, top = s.middle - half, bottom = s.middle + half }
end

function hop.step(s, levers, keys)
  local fall = keys.flap and -settings.flap or s.fall + settings.gravity
  local y = s.y + fall
  if y < 0 then y = 0 end
  if y >= GROUND - BIRD_HEIGHT then
    if s.y < GROUND - BIRD_HEIGHT then ramp.miss("hit the ground") end
    y, fall = GROUND - BIRD_HEIGHT, 0
  end
  local pipes, scroll = s.pipes, settings.scroll * levers.speed
  s.y, s.fall, s.flown = y, fall, s.flown + scroll

  for i = 1, #pipes do
    local pipe = pipes[i]
    local x = pipe.x - scroll
    pipe.x = x
    if x < BIRD_X + BIRD_WIDTH and not pipe.result then
      if x + PIPE_WIDTH < BIRD_X then
        pipe.result = "passed"
        ramp.hit()
      elseif y < pipe.top or y + BIRD_HEIGHT > pipe.bottom then
        pipe.result = "struck"
        ramp.miss("hit a pipe")
      end
    end
  end
  if pipes[1] and pipes[1].x < -PIPE_WIDTH then table.remove(pipes, 1) end
end

function hop.draw(s, _, pen)
  for i = 1, 3 do
    pen.sprite((i * 210 - s.flown / 4) % 600 - 90, i * 83 % 170, 80, 16, CLOUD, "grey")
  end
  for _, pipe in ipairs(s.pipes) do
    local colour = pipe.result == "struck" and "red" or "green"
    pen.box(pipe.x + 5, 0, PIPE_WIDTH - 10, pipe.top - 10, colour)
    pen.box(pipe.x, pipe.top - 20, PIPE_WIDTH, 20, colour)
    pen.box(pipe.x, pipe.bottom, PIPE_WIDTH, 20, colour)
    pen.box(pipe.x + 5, pipe.bottom + 10, PIPE_WIDTH - 10, GROUND - pipe.bottom, colour)
  end
  pen.box(0, GROUND, hop.width, hop.height - GROUND, "grey")
  pen.sprite(BIRD_X, s.y, BIRD_WIDTH, BIRD_HEIGHT, s.fall < 0 and WINGS_DOWN or WINGS_UP, "yellow")
end

function hop.count(s)
  return #s.pipes
end

-- Flap at the bottom of a hop that is centred in the next opening.
function hop.wants(s)
  local flap = settings.flap
  if s.fall < -0.7 * flap then return nil end
  local pipes, middle = s.pipes, s.middle
  for i = #pipes, 1, -1 do
    if not pipes[i].result then middle = (pipes[i].top + pipes[i].bottom) / 2 end
  end
  local rise = flap * flap / (2 * settings.gravity)
  if s.y + s.fall + BIRD_HEIGHT / 2 > middle + rise / 2 then return "flap" end
end

return hop
