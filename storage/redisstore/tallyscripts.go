package redisstore

// A tally is a hash, KEYS[1] in each script:
//
//	lease                                             names the copy
//	likes favorites comments shares views batch       the copy of the total
//	open:share open:view                              visits that no flush has taken
//	sealed sealed:share sealed:view                   the last batch's number, and its visits until settled
//
// KEYS[2] is the set of pending subjects. A tally in that set does not expire.
const (
	dropCopy = `redis.call('HDEL', KEYS[1], 'lease', 'likes', 'favorites', 'comments', 'shares', 'views', 'batch')`

	// ARGV: subject, …
	makePending = `redis.call('SADD', KEYS[2], ARGV[1]) redis.call('PERSIST', KEYS[1])`

	// ARGV: subject, lease, life
	leaseTally = `
if redis.call('HSETNX', KEYS[1], 'lease', ARGV[2]) == 1 and redis.call('SISMEMBER', KEYS[2], ARGV[1]) == 0 then
	redis.call('EXPIRE', KEYS[1], ARGV[3])
end
return redis.call('HGETALL', KEYS[1])`

	// ARGV: subject, lease, then the copy's fields and values
	fillTally = `
if redis.call('HGET', KEYS[1], 'lease') == ARGV[2] and redis.call('HEXISTS', KEYS[1], 'batch') == 0 then
	redis.call('HSET', KEYS[1], unpack(ARGV, 3))
end
return redis.call('HGETALL', KEYS[1])`

	// ARGV: subject, lease, likes, favorites, comments
	addToTally = `
if redis.call('HGET', KEYS[1], 'lease') == ARGV[2] then
	redis.call('HINCRBY', KEYS[1], 'likes', ARGV[3])
	redis.call('HINCRBY', KEYS[1], 'favorites', ARGV[4])
	redis.call('HINCRBY', KEYS[1], 'comments', ARGV[5])
else
	` + dropCopy + `
end
return 0`

	// KEYS[3] holds when this visitor was last counted. ARGV: subject, field, now, window
	visitTally = `
local last = redis.call('GET', KEYS[3])
if last and last + ARGV[4] > tonumber(ARGV[3]) then
	return 0
end
redis.call('SET', KEYS[3], ARGV[3], 'PX', ARGV[4])
redis.call('HINCRBY', KEYS[1], ARGV[2], 1)
` + makePending + `
return 1`

	// ARGV: subject, the batch of the stored total
	sealTally = `
if redis.call('HEXISTS', KEYS[1], 'sealed:view') == 0 then
	local was = redis.call('HMGET', KEYS[1], 'sealed', 'open:share', 'open:view')
	local number = math.max(tonumber(was[1] or 0), tonumber(ARGV[2])) + 1
	redis.call('HSET', KEYS[1], 'sealed', number, 'sealed:share', was[2] or 0, 'sealed:view', was[3] or 0)
	redis.call('HDEL', KEYS[1], 'open:share', 'open:view')
end
` + makePending + `
return redis.call('HGETALL', KEYS[1])`

	// ARGV: subject, the batch's number, life
	settleTally = dropCopy + `
if redis.call('HGET', KEYS[1], 'sealed') == ARGV[2] then
	redis.call('HDEL', KEYS[1], 'sealed:share', 'sealed:view')
end
local left = redis.call('HMGET', KEYS[1], 'sealed:view', 'open:share', 'open:view')
if not (left[1] or left[2] or left[3]) then
	redis.call('SREM', KEYS[2], ARGV[1])
	redis.call('EXPIRE', KEYS[1], ARGV[3])
end
return {}`
)
