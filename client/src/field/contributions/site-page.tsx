import type { SitePageParts } from '../../customers/page-parts';
import { Documents } from '../documents/documents';
import { SiteHistory } from '../site-history/site-history';

export default {
  LastCard: (props) => (
    <>
      <Documents siteId={props.siteId} />
      <SiteHistory siteId={props.siteId} shell="office" />
    </>
  ),
} satisfies SitePageParts;
