import { graphql } from '../gql';

// Any operation can spread these by name.
graphql(`fragment Refusal on UserError { code field message }`);
graphql(`fragment Paging on PageInfo { hasNextPage endCursor }`);
graphql(`fragment Person on User { id username }`);
graphql(`fragment CategoryPath on Category { id name ancestors { name } }`);
