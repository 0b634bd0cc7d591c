import type { RouteObject } from "react-router";
import { Home } from "./home/Home";

/** Everyone's screens. Home comes with the app, which saves a round trip; the rest load with `lazy`. */
export const learnerRoutes: RouteObject[] = [
  { path: "/", Component: Home },
  {
    path: "/learn/:courseId",
    lazy: async () => ({ Component: (await import("./CoursePath")).CoursePath }),
  },
  {
    path: "/learn/:courseId/:nodeId",
    lazy: async () => ({ Component: (await import("./node/NodeScreen")).NodeScreen }),
  },
  {
    path: "/learn/:courseId/lessons/:lessonId",
    lazy: async () => ({ Component: (await import("./fixed/LessonScreen")).LessonScreen }),
  },
  {
    path: "/refreshers",
    lazy: async () => ({ Component: (await import("./refreshers/Refreshers")).Refreshers }),
  },
  {
    path: "/ask",
    lazy: async () => ({ Component: (await import("../tutor/AskScreen")).AskScreen }),
  },
  {
    path: "/manuals/:documentId",
    lazy: async () => ({ Component: (await import("../manual/ManualScreen")).ManualScreen }),
  },
  {
    path: "/signs/:revisionId",
    lazy: async () => ({ Component: (await import("../signs/SignScreen")).SignScreen }),
  },
  {
    path: "/certificates",
    lazy: async () => ({ Component: (await import("../certificates/Certificates")).Certificates }),
  },
  {
    path: "/certificates/:certificateId",
    lazy: async () => ({
      Component: (await import("../certificates/CertificateScreen")).CertificateScreen,
    }),
  },
  {
    path: "/records",
    lazy: async () => ({ Component: (await import("../records/OwnRecords")).OwnRecords }),
  },
  {
    path: "/observations",
    lazy: async () => ({
      Component: (await import("../observing/OwnObservations")).OwnObservations,
    }),
  },
  {
    path: "/onboarding",
    lazy: async () => ({ Component: (await import("./onboarding/Onboarding")).Onboarding }),
  },
  { path: "/profile", lazy: async () => ({ Component: (await import("./Profile")).Profile }) },
];
