-- Work for the Lua interpreter: calls, tables, strings, closures, coroutines, errors, numbers.
local scale = tonumber(arg[1] or 1)

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function sorted_checksum(count)
  local values, seed = {}, 1
  for i = 1, count do
    seed = (seed * 1103515245 + 12345) % 2147483648
    values[i] = seed // 256
  end
  table.sort(values, function(a, b) return a > b end)
  local sum = 0
  for i, value in ipairs(values) do sum = (sum * 31 + value ~ i) & 0xffffffff end
  return sum
end

local function word_counts(count)
  local parts, counts, distinct = {}, {}, 0
  for i = 1, count do parts[i] = string.format("w%x", i * i % 997) end
  local text = table.concat(parts, " "):gsub("a", "A")
  for word in text:gmatch("%w+") do
    if not counts[word] then distinct = distinct + 1 end
    counts[word] = (counts[word] or 0) + 1
  end
  return distinct, #text
end

local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector:length() return math.sqrt(self.x * self.x + self.y * self.y) end

local function wander(steps)
  local at = vector(0.0, 0.0)
  for i = 1, steps do at = at + vector(i % 7 - 2.9, 1 / i) end
  return at:length()
end

local function generate_and_catch(count)
  local numbers = coroutine.wrap(function() for i = 1, count do coroutine.yield(i) end end)
  local caught = 0
  for i in numbers do
    if not pcall(function() assert(i % 5 ~= 0, "five") end) then caught = caught + 1 end
  end
  return caught
end

for _ = 1, scale do
  print(fibonacci(24), sorted_checksum(8000), word_counts(10000))
  print(string.format("%.6f", wander(20000)), generate_and_catch(5000))
end
print(1e15, 2^53, 1 / 3, -0.0, math.maxinteger, 7 // -2, 7 % -2.5, tonumber("0x1p-4"))
print(string.format("%5.2f %g %q %a", math.pi, math.exp(1), "a\n\0b", 0.75))
print(string.format("%.10f %.10f %.10f", math.sin(1), math.log(10), 2^0.3))
print(utf8.char(233, 8364), string.unpack("<i4d", string.pack("<i4d", -7, 1.5)))
print(os.date("!%Y-%m-%d %H:%M:%S", 1e9), select(2, load("return 1 +")))
