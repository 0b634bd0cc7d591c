import {
  ChartNoAxesColumn,
  CircleUser,
  GraduationCap,
  LibraryBig,
  Settings,
  Users,
} from "lucide-react";
import { matchPath } from "react-router";
import type { Me } from "../session";

const COURSES = { name: "courses", to: "/admin/courses", Icon: LibraryBig } as const;
const PEOPLE = { name: "people", to: "/admin/people", Icon: Users } as const;
const TEAM = { name: "team", to: "/team", Icon: ChartNoAxesColumn } as const;
const SETTINGS = { name: "settings", to: "/admin/settings", Icon: Settings } as const;
const LEARNING = { name: "learning", to: "/", Icon: GraduationCap } as const;
const PROFILE = { name: "profile", to: "/profile", Icon: CircleUser } as const;

/** Each role's navigation. The first place is where they land on signing in. */
export const PLACES = {
  admin: [COURSES, PEOPLE, TEAM, SETTINGS, LEARNING, PROFILE],
  manager: [TEAM, LEARNING, PROFILE],
  employee: [LEARNING, PROFILE],
  auditor: [TEAM, PROFILE],
} as const;

/** The parts of /team that are for acting on people, which an auditor never does. */
const FOR_ACTING = ["/team/enrollments", "/team/marking", "/team/observations", "/team/codes"];

const FROM_HOME = ["/learn", "/ask", "/refreshers", "/records", "/observations"];

type Visitor = Pick<Me, "role" | "grants">;

function hasGrants({ grants }: Visitor): boolean {
  return Object.keys(grants).length > 0;
}

/** Whoever is granted a course finds it under Courses, before their profile. */
export function placesOf(visitor: Visitor) {
  const places = PLACES[visitor.role];
  return visitor.role !== "admin" && hasGrants(visitor)
    ? ([places[0], ...places.slice(1, -1), COURSES, PROFILE] as const)
    : places;
}

export function isAt(place: string, path: string): boolean {
  if (place === "/") return path === "/" || FROM_HOME.some((part) => isAt(part, path));
  if (place === COURSES.to && isAt("/admin/manuals", path)) return true;
  return matchPath(`${place}/*`, path) !== null;
}

/** Where someone goes on signing in: back to `from`, unless the tab was somebody else's. */
export function landingOf(visitor: Visitor & { tookOver: boolean }, from: string): string {
  const goesBack = !visitor.tookOver && from !== "/" && mayVisit(visitor, from);
  return goesBack ? from : PLACES[visitor.role][0].to;
}

/** Spares people a screen of refusals. The API is what enforces roles. */
export function mayVisit(visitor: Visitor, path: string): boolean {
  const { role, grants } = visitor;
  const course = matchPath(`${COURSES.to}/:id?/*`, path);
  if (course && role !== "admin")
    return course.params.id ? course.params.id in grants : hasGrants(visitor);
  if (isAt("/admin", path)) return role === "admin";
  if (role === "auditor" && FOR_ACTING.some((place) => isAt(place, path))) return false;
  return !isAt("/team", path) || role !== "employee";
}
