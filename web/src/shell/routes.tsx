import type { RouteObject } from "react-router";
import { adminRoutes } from "../admin/routes";
import { learnerRoutes } from "../learner/routes";
import { Crashed, NotFound, Starting } from "./Mishaps";
import { Shell } from "./Shell";

export const routes: RouteObject[] = [
  {
    HydrateFallback: Starting,
    errorElement: (
      <main>
        <Crashed />
      </main>
    ),
    children: [
      { path: "/sign-in", lazy: async () => ({ Component: (await import("./SignIn")).SignIn }) },
      {
        path: "/start",
        lazy: async () => ({ Component: (await import("./password/Start")).Start }),
      },
      {
        path: "/sso",
        lazy: async () => ({ Component: (await import("./sso/SsoStart")).SsoStart }),
      },
      {
        path: "/sso/:orgId",
        lazy: async () => ({ Component: (await import("./sso/SsoReturn")).SsoReturn }),
      },
      { path: "/setup", lazy: async () => ({ Component: (await import("./Setup")).Setup }) },
      {
        path: "/verify/:code?",
        lazy: async () => ({ Component: (await import("../certificates/Verify")).Verify }),
      },
      {
        Component: Shell,
        children: [
          {
            ErrorBoundary: Crashed,
            children: [...learnerRoutes, ...adminRoutes, { path: "*", Component: NotFound }],
          },
        ],
      },
    ],
  },
];
