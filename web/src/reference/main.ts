// The API reference: a page of its own, which shares no code or style with the app.
import type { SwaggerResponse, SwaggerUIBundle } from "swagger-ui-dist";
// As a file, so that the build does not spend its time minifying what is minified.
import swagger from "swagger-ui-dist/swagger-ui-bundle.js?url";
import "swagger-ui-dist/swagger-ui.css";
import "./reference.css";

interface Description {
  tags: { name: string; description: string; "x-displayName"?: string }[];
  paths: Record<string, Record<string, { tags: string[]; security?: { ApiToken?: string[] }[] }>>;
}

/** Areas go by their titles, after a group for each scope that a token can have. */
function regrouped(api: Description): Description {
  const titles = new Map(api.tags.map((tag) => [tag.name, tag["x-displayName"] ?? tag.name]));
  const scopes = new Set<string>();
  for (const operation of Object.values(api.paths).flatMap((path) => Object.values(path))) {
    const own = (operation.security ?? []).flatMap((it) => it.ApiToken ?? []);
    const groups = own.map((scope) => `Token: ${scope}`);
    groups.forEach((group) => scopes.add(group));
    operation.tags = [...groups, ...operation.tags.map((name) => titles.get(name) ?? name)];
  }
  const tags = [
    ...[...scopes].sort().map((name) => ({ name, description: "All that this scope may call." })),
    ...api.tags.map((tag) => ({ ...tag, name: titles.get(tag.name) ?? tag.name })),
  ];
  return { ...api, tags };
}

function show() {
  (window as unknown as { SwaggerUIBundle: SwaggerUIBundle }).SwaggerUIBundle({
    dom_id: "#reference",
    url: "/api/v1/openapi.json",
    responseInterceptor: (reply: SwaggerResponse) =>
      reply.ok ? { ...reply, text: JSON.stringify(regrouped(reply.body as Description)) } : reply,
    deepLinking: true,
    docExpansion: "none",
    defaultModelsExpandDepth: -1,
    // A trial would act on real records, with the session of whoever is reading.
    supportedSubmitMethods: [],
    validatorUrl: null,
  });
}

document.head.append(
  Object.assign(document.createElement("script"), { src: swagger, onload: show }),
);
