import { act, render, screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { createMemoryRouter } from "react-router";
import { beforeEach, expect, test, vi } from "vitest";
import { api, queryClient } from "../api/client";
import { setLanguage } from "../i18n";
import { App } from "./App";
import { routes } from "./routes";
import { ownTimeZone } from "./TimeZoneField";

const me = (role: string, language = "en") =>
  Response.json({
    id: "1",
    full_name: "Sample Person",
    organization: "Shop",
    role,
    language,
    grants: {},
  });
const refusal = (status: number, code: string, headers = {}) =>
  Response.json({ detail: { code, message: "Refused." } }, { status, headers });

/** Opens the app, with the replies that each path gives in turn. Past its last, a path is signed out. */
function open(path: string, replies: Record<string, Response[]>) {
  const bodies: unknown[] = [];
  vi.stubGlobal("fetch", async (request: Request) => {
    if (request.body) bodies.push(await request.json());
    const reply = replies[request.url.split("/api/v1")[1]!];
    return reply ? (reply.shift() ?? refusal(401, "signed_out")) : refusal(404, "not_found");
  });
  const router = createMemoryRouter(routes, { initialEntries: [path] });
  render(<App router={router} />);
  return { bodies, router };
}
const patiently = { timeout: 10_000 };
const navigation = () => screen.findByRole("navigation", { name: "Main" }, patiently);

beforeEach(() => {
  queryClient.clear();
  setLanguage("en");
});

test("sign-in offers the organisation after a refusal, then returns to the page asked for", async () => {
  const { bodies, router } = open("/some/page?tab=2", {
    "/auth/me": [refusal(401, "signed_out"), me("employee")],
    "/auth/login": [refusal(401, "wrong_credentials"), me("employee")],
  });
  await user.type(await screen.findByLabelText("Email or employee number", {}, patiently), "1042 ");
  await user.type(screen.getByLabelText("Password"), "secret{Enter}");
  await user.type(await screen.findByLabelText("Organisation"), "Shop{Enter}");
  await navigation();
  expect(bodies.at(-1)).toEqual({ username: "1042", password: "secret", organization: "Shop" });
  expect(router.state.location).toMatchObject({ pathname: "/some/page", search: "?tab=2" });
});

test("the set-up link's token goes with the first admin's details", async () => {
  const { bodies } = open("/setup#abc", { "/auth/setup": [refusal(403, "setup_link_invalid")] });
  await user.click(await screen.findByLabelText("Your name", {}, patiently));
  await user.keyboard("Sample{Tab}a@x.test{Tab}long enough{Enter}");
  expect((await screen.findByRole("alert")).textContent).toMatch(/has been used/);
  const typed = { full_name: "Sample", email: "a@x.test", password: "long enough" };
  expect(bodies).toEqual([{ ...typed, token: "abc", time_zone: ownTimeZone() }]);
});

test.each([
  ["admin", "Courses, People, Team progress, Settings, My learning, Profile", "Page not found"],
  ["manager", "Team progress, My learning, Profile", "This page isn’t for your role"],
  ["employee", "My learning, Profile", "This page isn’t for your role"],
])("the %s role gets its own places", async (role, places, heading) => {
  open("/admin/nowhere", { "/auth/me": [me(role)] });
  const links = within(await navigation()).getAllByRole("link");
  expect(links.map((link) => link.textContent).join(", ")).toBe(places);
  expect(screen.getByRole("heading").textContent).toBe(heading);
});

test("a waking database is explained and waited for, and an expired session leads to sign-in", async () => {
  const { router } = open("/nowhere", {
    "/auth/me": [refusal(503, "database_waking", { "Retry-After": "1" }), me("employee")],
  });
  await screen.findByText("Waking up…");
  await navigation();
  await act(() => expect(api.GET("/api/v1/auth/me")).rejects.toMatchObject({ status: 401 }));
  await screen.findByText("Welcome back", {}, patiently);
  expect(router.state.location.state).toEqual({ from: "/nowhere" });
});

test.each(["database_busy", "database_read_only"])("%s is not called waking", async (code) => {
  open("/nowhere", { "/auth/me": [refusal(503, code, { "Retry-After": "1" }), me("employee")] });
  await screen.findByText("Busy just now…");
  await navigation();
  expect(screen.queryByText(/busy|waking/i)).toBeNull();
});

test("language and theme change at once, and the language is kept with the account", async () => {
  const { bodies } = open("/nowhere", {
    "/auth/me": [me("employee"), me("employee", "es")],
    "/users/me": [me("employee", "es")],
  });
  await user.click(await screen.findByRole("button", { name: /Account/ }));
  await user.selectOptions(await screen.findByLabelText("Language", {}, patiently), "Español");
  await user.selectOptions(await screen.findByLabelText("Tema"), "Oscuro");
  const { lang, dataset } = document.documentElement;
  expect([lang, dataset.theme, bodies]).toEqual(["es", "dark", [{ language: "es" }]]);
});
