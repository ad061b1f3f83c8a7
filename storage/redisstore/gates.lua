-- The gate is a hash: its terms once loaded, 'held', 'u:<user>' and 't:<user>:<key>', each a count
-- of units. Pending tickets are a sorted set by deadline. Ids stay text: Lua would round them.
local gate, pending = KEYS[1], KEYS[2]
local verb, life = ARGV[1], ARGV[2]

local function ticket(user, key) return 't:' .. user .. ':' .. key end

local function count(user, units)
  redis.call('HINCRBY', gate, 'held', units)
  redis.call('HINCRBY', gate, 'u:' .. user, units)
end

local function hold(user, key, units)
  if redis.call('HSETNX', gate, ticket(user, key), units) == 1 then count(user, units) end
end

local function free(user, key)
  count(user, 0 - (redis.call('HGET', gate, ticket(user, key)) or 0))
  redis.call('HSET', gate, ticket(user, key), 0)
end

local function loaded() return redis.call('HEXISTS', gate, 'quantity') == 1 end

local verbs = {}

function verbs.admit(user, key, units, now, deadline, epoch)
  if redis.call('ZCOUNT', pending, '-inf', now) > 0 then redis.call('UNLINK', gate, pending) end
  local quantity, limit, from, till, held, own, known =
    unpack(redis.call('HMGET', gate, 'quantity', 'limit', 'from', 'until', 'held', 'u:' .. user, ticket(user, key)))
  if not quantity then
    redis.call('HSETNX', gate, 'epoch', epoch)
    return { 'unloaded', redis.call('HGET', gate, 'epoch') }
  end
  if known then return { 'known', '' } end
  if now + 0 < from + 0 or now + 0 >= till + 0 then return { 'not-active', '' } end
  if (own or 0) + units > limit + 0 then return { 'limit-reached', '' } end
  if (held or 0) + units > quantity + 0 then return { 'sold-out', '' } end
  hold(user, key, units)
  redis.call('ZADD', pending, deadline, ticket(user, key))
  redis.call('PEXPIRE', pending, life)
  return { 'admitted', '' }
end

function verbs.load(epoch, quantity, limit, from, till)
  if loaded() or redis.call('HGET', gate, 'epoch') ~= epoch then return end
  for i = 8, #ARGV, 3 do hold(ARGV[i], ARGV[i + 1], ARGV[i + 2]) end
  redis.call('HSET', gate, 'quantity', quantity, 'limit', limit, 'from', from, 'until', till)
  redis.call('PEXPIRE', gate, life)
end

function verbs.confirm(user, key, units)
  redis.call('ZREM', pending, ticket(user, key))
  hold(user, key, units)
end

function verbs.abandon(user, key)
  if redis.call('ZREM', pending, ticket(user, key)) == 1 then
    free(user, key)
    redis.call('HDEL', gate, ticket(user, key))
  end
end

function verbs.release(user, key)
  if loaded() then free(user, key) else redis.call('UNLINK', gate, pending) end
end

local answer = verbs[verb](ARGV[3], ARGV[4], ARGV[5], ARGV[6], ARGV[7], ARGV[8])
if redis.call('PTTL', gate) == -1 then redis.call('PEXPIRE', gate, life) end
return answer or 0
