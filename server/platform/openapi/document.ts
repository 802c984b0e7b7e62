import { calls, staffCalls } from '#contract/calls.ts';
import { hasBody, type Call } from '#contract/core/call.ts';
import { ENCRYPTION_HEADER } from '#contract/core/envelope-format.ts';
import { errorStatus, type ErrorCode } from '#contract/core/errors.ts';
import { MERCHANT } from '#contract/core/query-constants.ts';
import { PROVIDER_HEADER, SIGNATURE_HEADER } from '#contract/play/wallet-protocol.ts';
import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';
import { VERSION } from '../version.ts';
import { jsonSchemaOf } from './json-schema.ts';

const WHO: Record<Call['access'], string> = {
  public: 'For anyone.',
  member: 'For any session.',
  registered: 'For any session but a trial.',
  agent: 'For agents.',
  vendor: 'For game providers.',
  staff: 'For staff with one of the roles in x-roles.',
  staffLogin: 'For staff who have no session yet.',
};

const MEMBER_SECURITY = [{ session: [] }];
const SECURITY: Record<Call['access'], object[]> = {
  public: [],
  member: MEMBER_SECURITY,
  registered: MEMBER_SECURITY,
  agent: MEMBER_SECURITY,
  vendor: [{ provider: [], signature: [] }],
  staff: [{ staff: [] }],
  staffLogin: [],
};

const json = (schema: object) => ({ 'application/json': { schema } });

function refusalsOf(call: Call): ErrorCode[] {
  const when = (holds: boolean, ...codes: ErrorCode[]) => (holds ? codes : []);
  return [
    ...when(true, 'request.invalid', 'request.rate_limited', 'server.error'),
    ...when(call.access !== 'vendor', 'server.busy'),
    ...when(hasBody(call), 'request.too_large'),
    ...when(Boolean(call.encrypted), 'request.undecryptable'),
    ...when(!call.alwaysOpen, 'site.maintenance', 'site.region_restricted'),
    ...when(
      SECURITY[call.access] === MEMBER_SECURITY,
      'session.required',
      'session.expired',
      'access.password_change_required',
    ),
    ...when('roles' in call, 'staff.cross_site'),
    ...when(call.access === 'staff', 'session.required', 'session.expired', 'staff.role_refused', 'staff.refused'),
    ...when(call.access === 'registered', 'access.trial_refused'),
    ...when(call.access === 'agent', 'access.agents_only'),
    ...when(true, 'access.feature_off', ...(call.errors ?? [])),
  ];
}

function responsesOf(call: Call) {
  const codes = [...new Set(refusalsOf(call))];
  const refusals = [...new Set(codes.map((code) => errorStatus[code]))].map((status): [number, object] => [
    status,
    {
      description: codes.filter((code) => errorStatus[code] === status).join(', '),
      content: json({ $ref: '#/components/schemas/Refusal' }),
    },
  ]);
  const properties = { success: { const: true }, value: jsonSchemaOf(call.output) };
  const content = json({ type: 'object', properties, required: ['success', 'value'] });
  return { 200: { description: 'Done', content }, ...Object.fromEntries(refusals) };
}

function inputOf(call: Call) {
  const schema = jsonSchemaOf(call.input);
  if (hasBody(call)) {
    const other = call.form && { 'application/x-www-form-urlencoded': { schema } };
    const content = call.multipart ? { 'multipart/form-data': { schema } } : { ...json(schema), ...other };
    return { requestBody: { required: true, content } };
  }
  const constants = Object.entries(call.constants ?? {}).map(([name, value]): [string, object] => [
    name,
    { description: `The app sends ${value === MERCHANT ? "the brand's merchant code" : value}.` },
  ]);
  return {
    parameters: Object.entries({ ...Object.fromEntries(constants), ...schema.properties }).map(([name, property]) => ({
      name,
      in: 'query',
      required: schema.required?.includes(name) ?? false,
      schema: property,
    })),
  };
}

function operationOf(operationId: string, call: Call) {
  const envelopeNote = call.encrypted && `With an ${ENCRYPTION_HEADER} header, the body is this JSON in an envelope.`;
  return {
    operationId,
    tags: [call.path.split('/')[2]],
    description: [WHO[call.access], envelopeNote].filter(Boolean).join(' '),
    security: SECURITY[call.access],
    ...inputOf(call),
    responses: responsesOf(call),
    'x-access': call.access,
    ...('roles' in call && { 'x-roles': call.roles }),
    'x-cache': call.cache,
    'x-retry': call.retry,
  };
}

const COMPONENTS = {
  securitySchemes: {
    session: { type: 'http', scheme: 'bearer' },
    staff: { type: 'apiKey', in: 'cookie', name: STAFF_COOKIE },
    provider: { type: 'apiKey', in: 'header', name: PROVIDER_HEADER },
    signature: { type: 'apiKey', in: 'header', name: SIGNATURE_HEADER, description: 'Base64 RSA-SHA256 of the body' },
  },
  schemas: {
    Refusal: {
      type: 'object',
      properties: { success: { const: false }, errorCode: { type: 'string' }, message: { type: 'string' }, value: {} },
      required: ['success', 'errorCode'],
    },
  },
};

function describeContract() {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries<Call>({ ...calls, ...staffCalls })) {
    (paths[call.path] ??= {})[call.method.toLowerCase()] = operationOf(name, call);
  }
  const description = 'Money is a whole number of minor units, 100 to the coin.';
  const info = {
    title: 'The Lantern gateway',
    version: VERSION,
    description,
    license: { name: 'MIT', identifier: 'MIT' },
  };
  return { openapi: '3.1.0', info, paths, components: COMPONENTS };
}

let described: ReturnType<typeof describeContract> | undefined;

/** The contract as OpenAPI 3.1. */
export const openApiDocument = () => (described ??= describeContract());
