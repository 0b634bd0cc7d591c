import type { RouteObject } from "react-router";

/** The tabs of /team, in order. `id` is the key of the tab's name under `tabs` in team/locales. */
export const TEAM_TABS = [
  {
    id: "compliance",
    path: "/team",
    lazy: async () => ({ Component: (await import("./team/Compliance")).Compliance }),
  },
  {
    id: "trends",
    path: "/team/sites",
    lazy: async () => ({ Component: (await import("./team/Trends")).Trends }),
  },
  {
    id: "enrollments",
    path: "/team/enrollments",
    lazy: async () => ({ Component: (await import("./people/Enrollments")).Enrollments }),
  },
  {
    id: "records",
    path: "/team/records",
    lazy: async () => ({
      Component: (await import("./records/RecordedTraining")).RecordedTraining,
    }),
  },
  {
    id: "observations",
    path: "/team/observations",
    lazy: async () => ({ Component: (await import("./observing/Observees")).Observees }),
  },
  {
    id: "marking",
    path: "/team/marking",
    lazy: async () => ({ Component: (await import("./marking/Marking")).Marking }),
  },
  {
    id: "audit",
    path: "/team/audit",
    lazy: async () => ({ Component: (await import("./team/AuditPacks")).AuditPacks }),
  },
] as const;

/** Screens under /admin (admins) and /team (managers too). Each must load with `lazy`. */
export const adminRoutes: RouteObject[] = [
  {
    path: "/admin/courses",
    lazy: async () => ({ Component: (await import("./courses/Courses")).Courses }),
  },
  {
    path: "/admin/courses/new",
    lazy: async () => ({ Component: (await import("./courses/NewCourse")).NewCourse }),
  },
  {
    path: "/admin/courses/:courseId/:tab?/:nodeId?",
    lazy: async () => ({ Component: (await import("./course/CourseScreen")).CourseScreen }),
  },
  {
    path: "/admin/manuals",
    lazy: async () => ({ Component: (await import("./manuals/Manuals")).Manuals }),
  },
  {
    path: "/admin/people",
    lazy: async () => ({ Component: (await import("./people/People")).People }),
  },
  {
    path: "/admin/people/import",
    lazy: async () => ({ Component: (await import("./people/ImportPeople")).ImportPeople }),
  },
  {
    path: "/admin/people/paths",
    lazy: async () => ({ Component: (await import("./people/Paths")).Paths }),
  },
  {
    path: "/admin/records/import",
    lazy: async () => ({ Component: (await import("./records/ImportRecords")).ImportRecords }),
  },
  {
    path: "/team/people/:userId",
    lazy: async () => ({ Component: (await import("./team/PersonScreen")).PersonScreen }),
  },
  {
    path: "/team/observations/:userId/:checklistId",
    lazy: async () => ({ Component: (await import("./observing/Observe")).Observe }),
  },
  {
    path: "/team/codes",
    lazy: async () => ({ Component: (await import("./people/Codes")).Codes }),
  },
  {
    lazy: async () => ({ Component: (await import("./team/Team")).Team }),
    children: [...TEAM_TABS],
  },
  {
    path: "/admin/settings/:tab?",
    lazy: async () => ({ Component: (await import("./settings/Settings")).Settings }),
  },
];
